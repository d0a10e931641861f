import { render } from 'preact';
import { App } from './app.tsx';
import type { TogetherConfig } from './config.ts';

export type { TogetherConfig };

/** Shows the lobby, or the room that the address names. Returns a function that closes it. */
export function startTogether(config: TogetherConfig, element: HTMLElement = document.body): () => void {
  render(<App config={config} />, element);
  return () => render(null, element);
}
