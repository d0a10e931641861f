import * as fox from '@fox/engine';
import { neon } from '@manyhands/assets';
import { composeApp, findClassicEngine } from '@manyhands/core';
import { classicTable, duel } from '@manyhands/game-duel';
import { greedy } from '@manyhands/game-duel/bots';
import { duelPresenter } from '@manyhands/game-duel/presenter';
import { canvasRenderer } from '@manyhands/renderer-canvas';
import { keepRecord } from './record.js';

const engine = await findClassicEngine(fox);

const app = composeApp({
  game: duel,
  presenter: duelPresenter,
  renderer: canvasRenderer(document.body),
  art: [neon],
});

const session = app.play({
  players: [{ name: 'Otter' }, { bot: greedy }],
  table: (clock) => classicTable(engine, { clock }),
});

keepRecord(session.table);
