import type { Display, Point, Seat, Sprite } from '@manyhands/core';
import type { DuelView, Soldier } from '../types.ts';

/** Where things stand on the board. Every point is at ground level. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly ground: Sprite;
  /** How large figures are, against the size at which they were drawn. */
  readonly scale: number;
  castle(seat: Seat): Point;
  /** A point on a lane, `share` of the way from one castle's gate to the other's. */
  lane(from: Seat, to: Seat, share: number): Point;
}

/** Castles' places as shares of the board, by how many there are. */
const PLACES: Record<number, [x: number, y: number][]> = {
  3: [
    [0.11, 0.9],
    [0.89, 0.9],
    [0.5, 0.36],
  ],
  4: [
    [0.11, 0.92],
    [0.89, 0.92],
    [0.86, 0.38],
    [0.14, 0.38],
  ],
};

// The side view's picture is taller than the board, which leaves out the top of its sky.
const SIDE_VIEW = { picture: 540, board: 480, groundLine: 380 };
const GATE = 70;

export function layOut({ castles }: DuelView, { narrow }: Display): Layout {
  const places = PLACES[castles.length];
  const width = narrow ? 640 : 960;
  const height = places ? 640 : SIDE_VIEW.board;
  const scale = (places ? 0.62 : 1) * (narrow ? 0.82 : 1);

  function castle(seat: Seat): Point {
    const [x, y] = places?.[seat] ?? [];
    if (x !== undefined && y !== undefined) return { x: x * width, y: y * height };
    const margin = narrow ? 70 : 110;
    return { x: seat ? width - margin : margin, y: SIDE_VIEW.groundLine };
  }

  function lane(from: Seat, to: Seat, share: number): Point {
    const [start, end] = [castle(from), castle(to)];
    const gate = (GATE * scale) / Math.hypot(end.x - start.x, end.y - start.y);
    const along = gate + share * (1 - 2 * gate);
    return { x: start.x + (end.x - start.x) * along, y: start.y + (end.y - start.y) * along };
  }

  const [slot, tall] = places ? ['duel/field', height] : ['duel/background', SIDE_VIEW.picture];
  const ground: Sprite = {
    kind: 'sprite',
    slot,
    x: width / 2,
    y: height - tall / 2,
    width,
    height: tall,
    fit: 'cover',
  };
  return { width, height, scale, ground, castle, lane };
}

/** Steps to the side, so that soldiers trained together can be told apart. */
const FILES = [8, 26, 17, 35];

export const facingOf = (layout: Layout, { from, to }: Soldier): 'left' | 'right' =>
  layout.castle(to).x < layout.castle(from).x ? 'left' : 'right';

/** It stands a little behind its true place, so that two who meet touch weapons and do not overlap. */
export function placeOf(layout: Layout, view: DuelView, soldier: Soldier): Point {
  const { x, y } = layout.lane(soldier.from, soldier.to, soldier.distance / view.rules.distance);
  const file = FILES[soldier.id % FILES.length] ?? 0;
  const back = (20 + file / 2) * (facingOf(layout, soldier) === 'left' ? 1 : -1);
  return { x: x + back * layout.scale, y: y + file * layout.scale };
}
