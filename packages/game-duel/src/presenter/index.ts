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

/** How long the news of a fall covers the battle that goes on. */
const FALL_MS = 3000;

/** The place of the last person to fall, once none stands. With two castles, the winner's name says it all. */
function defeat({ castles, time }: DuelView, presenting: DuelPresenting) {
  const fellAt = castles.map(({ health, hitAt }) => (health > 0 ? Infinity : (hitAt ?? 0)));
  const [last] = [...presenting.people].sort((a, b) => (fellAt[b] ?? 0) - (fellAt[a] ?? 0) || 0);
  const at = fellAt[last ?? -1] ?? Infinity;
  if (last === undefined || at === Infinity || castles.length < 3) return undefined;
  const name = nameOf(presenting, last);
  const place = fellAt.filter((other) => other > at).length + 1;
  return {
    status: { key: 'placed', params: { name, place, count: castles.length } },
    banner: time - at < FALL_MS ? { key: 'fell', params: { name } } : undefined,
  };
}

export const duelPresenter: Presenter<DuelView, DuelAction, DuelEvents, Aims> = {
  game: 'duel',
  credit: { package: '@manyhands/game-duel' },
  slots,
  messages,
  cues,
  scene(view, presenting) {
    const layout = layOut(view, presenting.display);
    const won = result(presenting);
    const lost = defeat(view, presenting);
    return {
      width: layout.width,
      height: layout.height,
      ...(presenting.display.medium === 'text'
        ? { items: [], lines: boardLines(view, presenting) }
        : { items: boardItems(layout, view, presenting.outcome) }),
      loops: presenting.outcome ? [] : footsteps(layout, view),
      panels: castlePanels(view, presenting),
      description: { key: 'board', params: { count: view.soldiers.length } },
      status: lost?.status ?? won ?? { key: presenting.people.length ? 'goal' : 'watching' },
      banner: won ?? lost?.banner,
    };
  },
};
