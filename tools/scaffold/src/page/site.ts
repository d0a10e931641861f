import type { AppConfig, startApp } from '@manyhands/app-shell';
import type { ArtPack } from '@manyhands/core';
import { messages as words } from '../site/messages/index.ts';

/** Each maker, licence and source of a pack once, with how many pieces are theirs. */
function artCredits(pack: ArtPack): string[][] {
  const pieces = [pack.pictures, pack.sounds, pack.effects].flatMap((kind) => Object.values(kind ?? {}));
  const counts = new Map<string, number>();
  for (const { author, licence, source = '' } of pieces) {
    const row = JSON.stringify([pack.credit?.package ?? pack.id, author, licence, source]);
    counts.set(row, (counts.get(row) ?? 0) + 1);
  }
  return [...counts].map(([row, count]) => [...JSON.parse(row), count]);
}

/** Only a built page has credits beside it. */
function withCreditsLink(config: AppConfig): AppConfig {
  const href = document.getElementById('app')?.dataset.credits;
  if (!href) return config;
  const messages = { ...config.messages };
  for (const [language, { credits = words.en.credits }] of Object.entries(words))
    messages[language] = { 'all credits': credits, ...messages[language] };
  return { ...config, messages, links: [...(config.links ?? []), { href, label: 'all credits' }] };
}

/** Runs on both of a built app's pages. The art is credited here because a build never runs students' code. */
export function startSite(start: typeof startApp, config: AppConfig, workerScript: string): void {
  const table = document.querySelector<HTMLTableSectionElement>('#art-credits');
  if (table) {
    for (const cells of (config.art ?? []).flatMap(artCredits)) {
      const row = table.insertRow();
      for (const text of cells) Object.assign(row.insertCell(), { textContent: text, dir: 'auto' });
    }
    return;
  }
  const url = URL.createObjectURL(new Blob([workerScript], { type: 'text/javascript' }));
  start(withCreditsLink(config), {
    element: document.getElementById('app') ?? undefined,
    worker: () => new Worker(url),
  });
}
