import { type Point, polar, times } from '../maths.ts';
import type { Paint } from './paint.ts';
import { type Drawing, type Element, element } from './svg.ts';

export const shape = (d: string, fill?: Paint): Element => element('path', { d, fill });

export const line = (d: string, stroke: Paint, width: number): Element =>
  element('path', { d, stroke, 'stroke-width': width });

export const circle = (cx: number, cy: number, r: number, fill?: Paint): Element =>
  element('circle', { cx: cx || undefined, cy: cy || undefined, r, fill });

export const oval = (cx: number, cy: number, rx: number, ry: number, fill?: Paint): Element =>
  element('ellipse', { cx: cx || undefined, cy: cy || undefined, rx, ry, fill });

export const box = (x: number, y: number, width: number, height: number, fill: Paint, rx?: number): Element =>
  element('rect', { x, y, width, height, rx, fill });

/** Path data: straight lines through the points. */
export const through = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x} ${y}`).join(' ')}`;

export const polygon = (points: readonly Point[], fill?: Paint): Element =>
  shape(`${through(points)}Z`, fill);

/** Path data: a circle or an oval, for outlines and for joining with other paths. */
export const ring = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

export const star = (points: number, outer: number, inner: number, fill: Paint): Element =>
  polygon(
    times(2 * points, (i) => polar(i % 2 ? inner : outer, i / (2 * points) - 0.25)),
    fill,
  );

/** Keeping what never changes in a group of its own lets the frames of a sheet share it. */
export const group = (...parts: Drawing[]): Element => element('g', {}, parts);

export const inked = (stroke: Paint, width: number, ...parts: Drawing[]): Element =>
  element('g', { stroke, 'stroke-width': width }, parts);

export const uninked = (...parts: Drawing[]): Element => element('g', { stroke: 'none' }, parts);

export const faded = (opacity: number, ...parts: Drawing[]): Drawing =>
  opacity > 0.02 && (opacity >= 1 ? parts : element('g', { opacity }, parts));

export const clipped = (outline: string, ...parts: Drawing[]): Element =>
  element('g', { 'clip-path': element('clipPath', {}, shape(outline)) }, parts);

export interface Placing {
  /** Degrees clockwise. */
  readonly turn?: number;
  readonly scale?: number | Point;
}

export function at(x: number, y: number, drawing: Drawing, { turn = 0, scale = 1 }: Placing = {}): Element {
  const transform = [
    x || y ? `translate(${y ? `${x} ${y}` : x})` : '',
    Math.round(turn) ? `rotate(${Math.round(turn)})` : '',
    scale === 1 ? '' : `scale(${[scale].flat().join(' ')})`,
  ].join('');
  return element('g', { transform: transform || undefined }, drawing);
}

/** The drawing and its reflection in the line x = 0. */
export const mirrored = (...half: Drawing[]): Drawing => [
  group(half),
  at(0, 0, group(half), { scale: [-1, 1] }),
];
