import { lerp } from '../maths.ts';
import { type Element, element } from './svg.ts';

/** A colour or a gradient. */
export type Paint = string | Element;

/** Mixes two `#rrggbb` colours. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (colour: string, start: number) => Number.parseInt(colour.slice(start, start + 2), 16);
  const mixed = [1, 3, 5].map((start) => Math.round(lerp(channel(from, start), channel(to, start), amount)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows lean to violet and lights to cream, which looks livelier than black and white. */
export const darker = (colour: string, amount = 0.3): string => mix(colour, '#2a1450', amount);
export const lighter = (colour: string, amount = 0.35): string => mix(colour, '#fffdf0', amount);

/** A `#rrggbb` colour, partly see-through. */
export const sheer = (colour: string, opacity: number): string =>
  `${colour}${Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0')}`;

/** Plain colours are spaced evenly. */
type Stop = string | readonly [offset: number, colour: string];

const stops = (list: readonly Stop[]): Element[] =>
  list.map((stop, index) => {
    const [offset, colour] = typeof stop === 'string' ? [index / (list.length - 1), stop] : stop;
    return element('stop', { offset: offset || undefined, 'stop-color': colour });
  });

export const downwards = (...list: Stop[]): Element =>
  element('linearGradient', { x2: 0, y2: 1 }, stops(list));
export const across = (...list: Stop[]): Element => element('linearGradient', {}, stops(list));
export const outwards = (...list: Stop[]): Element => element('radialGradient', {}, stops(list));

/** Cartoon shading for something round: lit from the top right, with a crescent of shadow. */
export const rounded = (colour: string): Element =>
  element(
    'radialGradient',
    { cx: 0.64, cy: 0.26, r: 0.8 },
    stops([lighter(colour, 0.4), [0.42, colour], [0.72, colour], [0.76, darker(colour, 0.28)]]),
  );

/** Cartoon shading for something upright, such as a tower. */
export const upright = (colour: string): Element =>
  across([0.26, darker(colour, 0.27)], [0.28, colour], [0.66, colour], [0.68, lighter(colour, 0.25)]);

/** A soft light, made without a filter because old laptops draw those slowly. */
export const halo = (colour: string, opacity = 0.7): Element =>
  outwards(sheer(colour, opacity), [0.45, sheer(colour, opacity * 0.35)], sheer(colour, 0));
