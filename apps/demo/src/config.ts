import type { AppConfig } from '@manyhands/app-shell';
import { meadow, neon } from '@manyhands/assets';
import { withPresenter } from '@manyhands/core';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { chalk } from '@owls/art';
import { gamesWith } from './games.ts';
import { messages } from './messages/index.ts';

const config: AppConfig = {
  name: 'Manyhands',
  renderer: canvasRenderer,
  art: [meadow, neon, chalk],
  games: await Promise.all(Object.values(gamesWith()).map(async (load) => withPresenter(await load()))),
  messages,
};

export default config;
