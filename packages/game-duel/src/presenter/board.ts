import type { Item, Loop, Outcome, Seat, Sprite } from '@manyhands/core';
import { standing } from '../state.ts';
import type { Castle, DuelView, Soldier } from '../types.ts';
import { conditionOf } from './condition.ts';
import { facingOf, type Layout, placeOf } from './layout.ts';
import { colourOf, paintOf, sizeOf } from './slots.ts';

const TRAIN_MS = 400;
const FOOTSTEP_MS = 400;
const SOLDIER_SIZE = { small: 96, big: 150 };
const CASTLE = { width: 220, height: 280 };

/** More than this would be one crowd anyway, and slow on an old laptop. The foremost are shown. */
const MOST_SHOWN = 60;

export const OUTLINE = '#161a2b';

export function soldierSprite(layout: Layout, view: DuelView, soldier: Soldier, motion: string): Sprite {
  const size = SOLDIER_SIZE[sizeOf(soldier)] * layout.scale;
  return {
    kind: 'sprite',
    slot: `duel/soldier/${sizeOf(soldier)}/${motion}/${colourOf(soldier.from)}`,
    ...placeOf(layout, view, soldier),
    width: size,
    height: size,
    pin: 'foot',
    facing: facingOf(layout, soldier),
  };
}

function marcher(layout: Layout, view: DuelView, soldier: Soldier, outcome: Outcome | undefined): Sprite {
  if (outcome?.winners.includes(soldier.from)) return soldierSprite(layout, view, soldier, 'cheer');
  const age = view.time - soldier.trainedAt;
  if (age < TRAIN_MS && !outcome) return { ...soldierSprite(layout, view, soldier, 'train'), age };
  return {
    ...soldierSprite(layout, view, soldier, 'march'),
    age: Math.max(age - TRAIN_MS, 0) * soldier.speed,
  };
}

function castleSprite(layout: Layout, view: DuelView, castle: Castle, seat: Seat, won: boolean): Sprite {
  const state = won ? 'victory' : conditionOf(view, castle);
  const place = layout.castle(seat);
  return {
    kind: 'sprite',
    slot: `duel/castle/${state}/${colourOf(seat)}`,
    ...place,
    width: CASTLE.width * layout.scale,
    height: CASTLE.height * layout.scale,
    pin: 'foot',
    facing: place.x > layout.width / 2 ? 'left' : 'right',
    ...(state === 'hit' && { age: view.time - (castle.hitAt ?? 0) }),
  };
}

function healthBar(layout: Layout, view: DuelView, { health }: Castle, seat: Seat): Item[] {
  if (health <= 0) return [];
  const width = Math.max(150 * layout.scale, 110);
  const place = layout.castle(seat);
  const x = Math.min(Math.max(place.x, width / 2 + 14), layout.width - width / 2 - 14);
  const y = place.y - CASTLE.height * layout.scale - 24;
  const full = width * Math.min(health / view.rules.health, 1);
  return [
    { kind: 'rectangle', x, y, width: width + 8, height: 34, radius: 12, fill: OUTLINE, stroke: '#ffffff66' },
    {
      kind: 'rectangle',
      x: x - (width - full) / 2,
      y,
      width: full,
      height: 26,
      radius: 6,
      fill: paintOf(seat),
    },
    { kind: 'label', x, y, size: 28, text: health, fill: '#fff', stroke: OUTLINE, strokeWidth: 6 },
  ];
}

/** From the side there is one plain way to walk. From above, the lanes need marking. */
function lanes(layout: Layout, { castles }: DuelView): Item[] {
  if (castles.length < 3) return [];
  const open = standing(castles);
  return open.flatMap((from) =>
    open
      .filter((to) => to > from)
      .map((to): Item => {
        const points = [layout.castle(from), layout.castle(to)].map(({ x, y }) => ({ x, y: y + 10 }));
        return { kind: 'line', points, stroke: '#fff', strokeWidth: 34 * layout.scale, opacity: 0.14 };
      }),
  );
}

const shown = ({ soldiers, castles }: DuelView) =>
  castles.flatMap((_, seat) =>
    soldiers.filter(({ from }) => from === seat).slice(0, MOST_SHOWN / castles.length),
  );

export function boardItems(layout: Layout, view: DuelView, outcome: Outcome | undefined): Item[] {
  const { width } = layout;
  const figures = [
    ...view.castles.map((castle, seat) =>
      castleSprite(layout, view, castle, seat, !!outcome?.winners.includes(seat)),
    ),
    ...shown(view).map((soldier) => marcher(layout, view, soldier, outcome)),
  ];
  const trophy: Sprite = {
    kind: 'sprite',
    slot: 'duel/victory',
    x: width / 2,
    y: 95,
    width: 160,
    height: 160,
  };
  return [
    layout.ground,
    ...lanes(layout, view),
    ...figures.sort((a, b) => a.y - b.y),
    ...view.castles.flatMap((castle, seat) => healthBar(layout, view, castle, seat)),
    ...(outcome?.winners.length ? [trophy] : []),
  ];
}

export function footsteps(layout: Layout, view: DuelView): Loop[] {
  return shown(view)
    .filter(({ trainedAt }) => view.time - trainedAt >= TRAIN_MS)
    .map((soldier) => {
      const slot = `duel/march/${sizeOf(soldier)}`;
      return {
        id: `soldier ${soldier.id}`,
        everyMs: FOOTSTEP_MS,
        cues: [
          { kind: 'sound', slot },
          { kind: 'effect', slot, ...placeOf(layout, view, soldier) },
        ],
      };
    });
}
