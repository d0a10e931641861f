import type { Replay, Seat } from '@manyhands/core';
import type { IslandAction } from './actions.ts';
import { DEVELOPMENT_CARDS, type DevelopmentCard } from './cards.ts';
import { deepFreeze } from './geometry.ts';
import type { IslandOptions } from './options.ts';

/** A move, then the outcomes of chance that it needs. */
type Step = [Seat, IslandAction, ...number[]];

const road = (seat: Seat, edge: number): Step => [seat, { type: 'road', edge }];
const settle = (seat: Seat, vertex: number): Step => [seat, { type: 'settlement', vertex }];
const roll = (seat: Seat, ...dice: [number, number]): Step => [seat, { type: 'roll' }, ...dice];
const buy = (seat: Seat, card: DevelopmentCard): Step => [
  seat,
  { type: 'buy' },
  DEVELOPMENT_CARDS.indexOf(card),
];
const end = (seat: Seat): Step => [seat, { type: 'end' }];

function play(): Replay<IslandAction, IslandOptions> {
  // biome-ignore format: one turn to a line or two
  const steps: Step[] = [
    settle(0, 31), road(0, 48),
    settle(1, 40), road(1, 54),
    settle(2, 24), road(2, 25),
    road(2, 20), settle(2, 18),
    road(1, 50), settle(1, 5),
    road(0, 56), settle(0, 44),

    roll(0, 2, 4), settle(0, 43), end(0),
    roll(1, 3, 5), [1, { type: 'offer', give: { brick: 1 }, get: { wheat: 1 } }],
      [2, { type: 'decline' }], [0, { type: 'accept' }], [1, { type: 'accept', from: 0 }],
      [1, { type: 'city', vertex: 40 }], end(1),
    roll(2, 4, 5), [2, { type: 'bankTrade', give: 'wood', get: 'ore' }], buy(2, 'knight'), end(2),

    roll(0, 1, 4), road(0, 65), [0, { type: 'offer', to: 1, give: { brick: 1 }, get: { wool: 1 } }],
      [1, { type: 'counter', give: { wool: 1 }, get: { brick: 2 } }], [0, { type: 'accept', from: 1 }],
      buy(0, 'victory'), end(0),
    roll(1, 6, 6), settle(1, 33), end(1),
    roll(2, 4, 6), [2, { type: 'knight', victim: 1, resource: 'wool' }], settle(2, 14), end(2),
  ];
  return deepFreeze({
    format: 1,
    game: { id: 'island', version: 1 },
    players: 3,
    options: { rules: 'house', board: 'beginner', first: 0 },
    script: steps.flatMap(([, , ...outcomes]) => outcomes),
    // Unused by these moves. It lets people play on from the end.
    seed: 'demonstration',
    time: 0,
    actions: steps.map(([seat, action]): [number, Seat, IslandAction] => [0, seat, action]),
  });
}

/** A sample game under the house rules: the beginner board, three players, the set-up and two rounds. */
export const demonstration: Replay<IslandAction, IslandOptions> = /* @__PURE__ */ play();
