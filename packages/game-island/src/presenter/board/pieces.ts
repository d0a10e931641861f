import type { Item, Seat, Sprite } from '@manyhands/core';
import type { Piece } from '../../cards.ts';
import type { IslandView, Move } from '../../view.ts';
import { paintOf, pieceSlot } from '../slots.ts';
import type { Place } from '../ui.ts';
import { endsOf, INK, placePoint, ROBBER_ROOM, shifted, sprite, square, stretchOf } from './layout.ts';

const LAST_MOVE = '#fff27a';
const robberPoint = (hex: number) => shifted(placePoint('robber', hex), -ROBBER_ROOM, -4);

function pieceSprite(piece: Piece | 'robber', seat: Seat, id: number): Sprite {
  if (piece === 'robber') return sprite('island/robber', robberPoint(id), 84);
  const at = placePoint(piece, id);
  if (piece !== 'road') return sprite(pieceSlot(piece, seat), at, piece === 'city' ? 80 : 66);
  const [from, to] = endsOf(id);
  const rotation = Math.round((Math.atan((to.y - from.y) / (to.x - from.x)) * 180) / Math.PI);
  return { ...sprite(pieceSlot(piece, seat), at, 90), rotation };
}

function halo({ type, place }: Move): Item[] {
  if (type === 'road') {
    const points = stretchOf(place, 0.66);
    return [
      { kind: 'line', points, stroke: INK, strokeWidth: 42, opacity: 0.6 },
      { kind: 'line', points, stroke: LAST_MOVE, strokeWidth: 36 },
    ];
  }
  const at = type === 'robber' ? robberPoint(place) : placePoint(type, place);
  return [
    { kind: 'ellipse', ...square(at, 88), fill: LAST_MOVE, stroke: INK, strokeWidth: 3, opacity: 0.85 },
  ];
}

function light({ piece, id }: Place, seat: Seat): Item[] {
  const paint = paintOf(seat);
  if (piece === 'road') {
    const points = stretchOf(id, 0.36);
    return [
      { kind: 'line', points, stroke: INK, strokeWidth: 30 },
      { kind: 'line', points, stroke: '#fff', strokeWidth: 24 },
      { kind: 'ellipse', ...square(placePoint(piece, id), 14), fill: paint },
    ];
  }
  const at = placePoint(piece, id);
  if (piece === 'settlement') {
    return [
      { kind: 'ellipse', ...square(at, 36), fill: '#fff', stroke: INK, strokeWidth: 4 },
      { kind: 'ellipse', ...square(at, 16), fill: paint },
    ];
  }
  const ring = { kind: 'ellipse', ...square(at, piece === 'city' ? 84 : 100) } as const;
  return [
    { ...ring, stroke: INK, strokeWidth: 14 },
    { ...ring, stroke: '#fff', strokeWidth: 8 },
  ];
}

/** The pieces, the mark on the last one placed, and the lights on the places that `seat` may choose. */
export function pieceItems(view: IslandView, seat: Seat, places: readonly Place[]): Item[] {
  const { players, lastMove, robber } = view;
  const chosen = places.filter((place) => place.chosen);
  const mark = lastMove && !chosen.length ? halo(lastMove) : [];
  const onRoad = lastMove?.type === 'road';
  const all = (piece: Piece, list: 'roads' | 'settlements' | 'cities') =>
    players.flatMap((player) => player[list].map((id) => pieceSprite(piece, player.seat, id)));
  return [
    ...(onRoad ? mark : []),
    ...all('road', 'roads'),
    ...(onRoad ? [] : mark),
    ...places.flatMap((place) => (place.chosen ? [] : light(place, seat))),
    ...all('settlement', 'settlements'),
    ...all('city', 'cities'),
    ...(robber ? [pieceSprite('robber', seat, robber)] : []),
    ...chosen.flatMap(({ piece, id }) => [
      ...halo({ seat, type: piece, place: id }),
      pieceSprite(piece, seat, id),
    ]),
  ];
}
