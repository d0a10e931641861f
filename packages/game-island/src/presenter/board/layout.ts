import type { Point, Sprite } from '@manyhands/core';
import type { Piece } from '../../cards.ts';
import { edgeAt, hexAt, vertexAt } from '../../geometry.ts';

export const WIDTH = 1000;
export const HEIGHT = 1020;
export const SIDE = 100;
/** Below the middle, since the dice and a port lie above the island. */
export const CENTRE: Point = { x: 500, y: 545 };

/** The robber and its hex's number each move this far aside, so that both are seen. */
export const ROBBER_ROOM = 32;

export const INK = '#161a33';
export const PAPER = '#fff8e3';

export const pointOf = ({ x, y }: Point): Point => ({
  x: CENTRE.x + (x * SIDE) / 2,
  y: CENTRE.y + (y * SIDE * Math.sqrt(3)) / 2,
});

export const shifted = ({ x, y }: Point, right: number, down: number): Point => ({
  x: x + right,
  y: y + down,
});

/** A share of the way from one point to another. */
export const along = (from: Point, to: Point, share: number): Point =>
  shifted(from, (to.x - from.x) * share, (to.y - from.y) * share);

export const square = (at: Point, side: number) => ({ ...at, width: side, height: side });

export const sprite = (slot: string, at: Point, side: number): Sprite => ({
  kind: 'sprite',
  slot,
  ...square(at, side),
});

const PLACES = { road: edgeAt, settlement: vertexAt, city: vertexAt, robber: hexAt };

export const placePoint = (piece: Piece | 'robber', id: number): Point => pointOf(PLACES[piece](id));

export function endsOf(edge: number): [Point, Point] {
  const [from, to] = edgeAt(edge).vertices;
  return [pointOf(vertexAt(from)), pointOf(vertexAt(to))];
}

/** The middle part of an edge, clear of the buildings at its ends. */
export function stretchOf(edge: number, share: number): Point[] {
  const [from, to] = endsOf(edge);
  return [along(from, to, 0.5 - share / 2), along(from, to, 0.5 + share / 2)];
}
