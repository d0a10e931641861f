import type { Renderer, Screen } from '@manyhands/core';
import { createPictures } from './board/pictures.ts';
import { createPage } from './page/page.ts';
import { type Equipment, openScreen } from './screen.ts';
import { createSpeaker } from './speaker.ts';

/** Shows a game in `element`, and fills it. It shows one at a time: opening it again closes the one before. */
export function canvasRenderer(element: HTMLElement): Renderer {
  if (!element?.append) {
    throw new TypeError(
      `canvasRenderer needs an element of the page, such as document.body, not ${element}.`,
    );
  }
  let equipment: Equipment | undefined;
  let screen: Screen | undefined;
  return {
    credit: { package: '@manyhands/renderer-canvas' },
    open(stage) {
      screen?.close();
      equipment ??= equip(element);
      screen = openScreen(stage, equipment);
      return screen;
    },
  };
}

function equip(element: HTMLElement): Equipment {
  const page = createPage(element);
  return { page, pictures: createPictures(page.canvas), speaker: createSpeaker() };
}
