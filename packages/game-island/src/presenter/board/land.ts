import type { Item, Point } from '@manyhands/core';
import { dots, type Port } from '../../board.ts';
import { edgeAt, HEXES, hexAt, vertexAt } from '../../geometry.ts';
import type { IslandView } from '../../view.ts';
import { say } from '../say.ts';
import { CARD_SLOTS } from '../slots.ts';
import {
  along,
  endsOf,
  HEIGHT,
  INK,
  PAPER,
  pointOf,
  ROBBER_ROOM,
  SIDE,
  shifted,
  sprite,
  square,
  WIDTH,
} from './layout.ts';

const LIKELIEST = '#c01f2f';
const ROLLED = '#ffd84a';

const outline = (hex: number): Point[] => hexAt(hex).vertices.map((id) => pointOf(vertexAt(id)));

function token(at: Point, number: number, rolled: boolean): Item[] {
  const count = dots(number);
  const fill = count === 5 ? LIKELIEST : INK;
  const dot = (index: number): Item => ({
    kind: 'ellipse',
    ...square(shifted(at, (index - (count - 1) / 2) * 9.5, 21), 7),
    fill,
  });
  return [
    { kind: 'ellipse', ...square(shifted(at, 0, 3), 78), fill: '#0005' },
    {
      kind: 'ellipse',
      ...square(at, 76),
      fill: rolled ? ROLLED : PAPER,
      stroke: rolled ? '#fff' : undefined,
      strokeWidth: 6,
    },
    { kind: 'label', ...shifted(at, 0, -6), text: number, size: 42, fill },
    ...Array.from({ length: count }, (_, index) => dot(index)),
  ];
}

function port({ edge, kind }: Port): Item[] {
  const coast = edgeAt(edge);
  const at = along(pointOf(hexAt(coast.hexes[0] as number)), pointOf(coast), 1.72);
  const piers = endsOf(edge).flatMap((end): Item[] => [
    { kind: 'line', points: [end, along(end, at, 0.7)], stroke: '#3a2716', strokeWidth: 13 },
    { kind: 'line', points: [end, along(end, at, 0.7)], stroke: '#d9ab6b', strokeWidth: 8 },
  ]);
  const rate = say('rate', { count: kind === 'any' ? 3 : 2 });
  const sign: Item[] =
    kind === 'any'
      ? [{ kind: 'label', ...shifted(at, 0, -6), text: rate, size: 31, fill: INK }]
      : [
          sprite(CARD_SLOTS[kind], shifted(at, 0, -8), 46),
          {
            kind: 'label',
            ...shifted(at, 0, 31),
            text: rate,
            size: 27,
            fill: '#fff',
            stroke: INK,
            strokeWidth: 7,
          },
        ];
  return [...piers, sprite('island/port', at, 96), ...sign];
}

export function landItems({ board, lastRoll, rolled, robber }: IslandView): Item[] {
  const total = rolled && lastRoll ? lastRoll[0] + lastRoll[1] : undefined;
  return [
    {
      kind: 'sprite',
      slot: 'island/sea',
      x: WIDTH / 2,
      y: HEIGHT / 2,
      width: WIDTH,
      height: HEIGHT,
      fit: 'cover',
    },
    ...HEXES.filter(({ neighbours }) => neighbours.length < 6).map(
      ({ id }): Item => ({ kind: 'polygon', points: outline(id), stroke: '#fff2', strokeWidth: 30 }),
    ),
    ...board.ports.flatMap(port),
    ...board.hexes.map(({ id, terrain }) =>
      sprite(`island/terrain/${terrain}`, pointOf(hexAt(id)), 2 * SIDE + 1),
    ),
    ...(robber ? [{ kind: 'polygon', points: outline(robber), fill: '#0006' } as const] : []),
    ...board.hexes.flatMap(({ id, number }) =>
      number === null
        ? []
        : token(
            shifted(pointOf(hexAt(id)), id === robber ? ROBBER_ROOM : 0, 0),
            number,
            number === total && id !== robber,
          ),
    ),
  ];
}
