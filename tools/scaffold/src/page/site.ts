import type { AppConfig, startApp } from '@manyhands/app-shell';
import { underContract } from '@manyhands/arena';
import { builtContract } from '@manyhands/core';
import { messages as words } from '../site/messages/index.ts';
import { creditArt } from './art-credits.ts';

/** Only an app has credits beside it. */
function withCreditsLink(config: AppConfig): AppConfig {
  const href = document.getElementById('app')?.dataset.credits;
  if (!href) return config;
  const messages = { ...config.messages };
  for (const [language, { credits = words.en.credits }] of Object.entries(words))
    messages[language] = { 'all credits': credits, ...messages[language] };
  return { ...config, messages, links: [...(config.links ?? []), { href, label: 'all credits' }] };
}

/** A config that has no list of games is left for the shell to tell of. */
const withContract = (config: AppConfig): AppConfig =>
  Array.isArray(config.games)
    ? { ...config, games: config.games.map((entry) => entry && underContract(entry, builtContract())) }
    : config;

/** Runs on both of a built app's pages, and tells whether this is the game's. */
export function startSite(start: typeof startApp, config: AppConfig, workerScript: string): boolean {
  if (creditArt(config.art)) return false;
  const url = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));
  start(withContract(withCreditsLink(config)), {
    element: document.getElementById('app') ?? undefined,
    worker: () => new Worker(url),
    keepsPlaying: !!document.querySelector('script[src="/preview/live.js"], html[data-preview]'),
  });
  return true;
}
