import { render } from 'preact';
import { findClassroom } from './classroom.ts';
import type { StudioConfig } from './config.ts';
import { Studio } from './studio.ts';
import { Page } from './view/page.tsx';

export type { StudioConfig, StudioGame } from './config.ts';

export interface StudioSettings {
  /** `document.body` by default. */
  element?: HTMLElement;
  /** A class server's `/api/`, on the page's own origin. With it, the artist can publish. */
  api?: URL;
}

/** Shows the studio with the work that this browser has kept. Gives a function that closes it. */
export async function startStudio(
  config: StudioConfig,
  { element = document.body, api }: StudioSettings = {},
): Promise<() => void> {
  const studio = new Studio(config);
  await studio.load();
  studio.onChange = () => render(<Page studio={studio} />, element);
  studio.onChange();
  if (api) {
    findClassroom(api).then(
      (classroom) => studio.set({ classroom }),
      () => studio.set({ notice: { problem: true, lines: [{ key: 'no-server' }] } }),
    );
  }
  return () => {
    studio.close();
    render(null, element);
  };
}
