import { openByAccount } from '@manyhands/page-kit/account';
import { render } from 'preact';
import { App } from './app.tsx';
import type { TogetherConfig } from './config.ts';
import { keepingSeat, unclaimedSeat } from './memory.ts';

export type { TogetherConfig };

/** Shows the lobby, or the room that the address names. Returns a function that closes it. */
export function startTogether(config: TogetherConfig, element: HTMLElement = document.body): () => void {
  return openByAccount({
    api: config.api,
    element,
    keeping: keepingSeat,
    findUnclaimed: unclaimedSeat,
    open(owner) {
      render(<App config={config} owner={owner} />, element);
      return () => render(null, element);
    },
  });
}
