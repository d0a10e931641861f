import type { Presenter, Text } from '@manyhands/core';
import { messages } from '../messages/index.ts';
import type { DuelAction, DuelEvents, DuelView } from '../types.ts';
import { boardItems, footsteps } from './board.ts';
import { cues } from './cues.ts';
import { layOut } from './layout.ts';
import { castlePanels } from './panels.ts';
import { slots } from './slots.ts';
import { boardLines } from './text.ts';
import { type Aims, type DuelPresenting, nameOf } from './words.ts';

function result(presenting: DuelPresenting): Text | undefined {
  if (!presenting.outcome) return undefined;
  const [winner] = presenting.outcome.winners;
  return winner === undefined
    ? { key: 'draw' }
    : { key: 'won', params: { name: nameOf(presenting, winner) } };
}

export const duelPresenter: Presenter<DuelView, DuelAction, DuelEvents, Aims> = {
  game: 'duel',
  credit: { package: '@manyhands/game-duel' },
  slots,
  messages,
  cues,
  scene(view, presenting) {
    const layout = layOut(view, presenting.display);
    const banner = result(presenting);
    return {
      width: layout.width,
      height: layout.height,
      ...(presenting.display.medium === 'text'
        ? { items: [], lines: boardLines(view, presenting) }
        : { items: boardItems(layout, view, presenting.outcome) }),
      loops: presenting.outcome ? [] : footsteps(layout, view),
      panels: castlePanels(view, presenting),
      description: { key: 'board', params: { count: view.soldiers.length } },
      status: banner ?? { key: presenting.people.length ? 'goal' : 'watching' },
      banner,
    };
  },
};
