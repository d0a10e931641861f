import type { Cue, Point, Presenter } from '@manyhands/core';
import type { DuelAction, DuelEvents, DuelView } from '../types.ts';
import { OUTLINE, soldierSprite } from './board.ts';
import { layOut, placeOf } from './layout.ts';
import { sizeOf } from './slots.ts';
import { type Aims, kindName, nameOf } from './words.ts';

const DEATH_MS = 900;

/** A moment's sound and its effect share a slot name. */
const moment = (slot: string, { x, y }: Point, rise = 0): Cue[] => [
  { kind: 'sound', slot },
  { kind: 'effect', slot, x, y: y - rise },
];

export const cues: Presenter<DuelView, DuelAction, DuelEvents, Aims>['cues'] = {
  'soldier trained'([soldier], view, presenting) {
    const layout = layOut(view, presenting.display);
    const params = { name: nameOf(presenting, soldier.from), soldier: kindName(soldier.kind, soldier.power) };
    return [
      ...moment(`duel/train/${sizeOf(soldier)}`, placeOf(layout, view, soldier), 35 * layout.scale),
      { kind: 'say', text: { key: 'trained', params } },
    ];
  },

  'soldier died'([soldier], view, presenting) {
    const layout = layOut(view, presenting.display);
    const sprite = soldierSprite(layout, view, soldier, 'death');
    const params = { name: nameOf(presenting, soldier.from), soldier: kindName(soldier.kind, soldier.power) };
    return [
      ...moment(`duel/death/${sizeOf(soldier)}`, sprite, 45 * layout.scale),
      { kind: 'flash', sprite, ms: DEATH_MS },
      { kind: 'say', text: { key: 'died', params } },
    ];
  },

  'castle hit'([castle, damage, attacker], view, presenting) {
    const layout = layOut(view, presenting.display);
    const gate = layout.lane(attacker.from, castle, 1);
    const size = sizeOf(attacker);
    const params = { name: nameOf(presenting, castle), health: view.castles[castle]?.health ?? 0 };
    const paint = { fill: '#ffe066', stroke: OUTLINE, strokeWidth: 6 };
    return [
      ...moment(`duel/hit/${size}`, gate, 60 * layout.scale),
      { kind: 'shake', strength: size === 'big' ? 12 : 4 },
      {
        kind: 'float',
        label: {
          kind: 'label',
          text: -damage,
          x: gate.x,
          y: gate.y - 150 * layout.scale,
          size: 46,
          ...paint,
        },
      },
      { kind: 'say', text: { key: 'hit', params } },
    ];
  },

  'castle fell': ([castle], _, presenting) => [
    { kind: 'say', text: { key: 'fell', params: { name: nameOf(presenting, castle) } } },
  ],

  'game over'([winner], view, { display }) {
    if (winner === null) return [];
    const layout = layOut(view, display);
    return [
      ...moment('duel/victory', { x: layout.width / 2, y: 130 }),
      {
        kind: 'effect',
        slot: 'duel/victory',
        x: layout.castle(winner).x,
        y: layout.castle(winner).y - 250 * layout.scale,
      },
    ];
  },
};
