// Cells as the bytes that a terminal understands.
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Cells, Style } from './cells.ts';

/** Bits of colour. With 1 there is still bold and inverse; with 0, bare text. */
export type Depth = number;

export type Rgb = readonly [number, number, number];

const RIGHT_TO_LEFT_ISOLATE = '\u2067';
const OWN_DIRECTION_ISOLATE = '\u2068';
const END_OF_ISOLATE = '\u2069';
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** Red, green, blue and opacity, or nothing for what is not a CSS colour. */
export function parseColour(css: string | undefined): { rgb: Rgb; alpha: number } | undefined {
  extend([names]);
  const colour = colord(css ?? '');
  const { r, g, b, a } = colour.toRgb();
  return colour.isValid() ? { rgb: [r, g, b], alpha: a } : undefined;
}

/** The index among 256. The first 16 are left out, since themes change them. */
function nearestOf256(rgb: Rgb): number {
  const steps = rgb.map((value) => (value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))));
  const grey = Math.min(Math.max(Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10), 0), 23);
  const error = (level: (channel: number) => number) =>
    rgb.reduce((sum, value, channel) => sum + (value - level(channel)) ** 2, 0);
  const greyIsNearer = error(() => 8 + grey * 10) < error((at) => CUBE_LEVELS[steps[at] ?? 0] ?? 0);
  return greyIsNearer ? 232 + grey : 16 + steps.reduce((index, step) => index * 6 + step);
}

/** The code among 16. It goes by hue, since the nearest to most muted colours is grey. */
function nearestOf16(rgb: Rgb): number {
  const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
  if (most - least < 40) return most < 70 ? 30 : most < 150 ? 90 : most < 225 ? 37 : 97;
  const hue = rgb.reduce((bits, value, channel) => bits + (value > (least + most) / 2 ? 1 << channel : 0), 0);
  return (most > 215 ? 90 : 30) + hue;
}

function colourCode(css: string | undefined, depth: Depth, offset: 0 | 10): string[] {
  const rgb = depth > 1 && css ? parseColour(css)?.rgb : undefined;
  if (!rgb) return [];
  if (depth < 8) return [`${nearestOf16(rgb) + offset}`];
  return [depth < 24 ? `${38 + offset};5;${nearestOf256(rgb)}` : `${38 + offset};2;${rgb.join(';')}`];
}

const styleCode = ({ bold, dim, inverse, colour, background }: Style, depth: Depth) =>
  [
    ...(bold ? ['1'] : []),
    ...(dim ? ['2'] : []),
    ...(inverse ? ['7'] : []),
    ...colourCode(colour, depth, 0),
    ...colourCode(background, depth, 10),
  ].join(';');

/** One row. Right-to-left text is isolated, so that it cannot drag its neighbours about. */
export function toAnsi(cells: Cells, depth: Depth): string {
  let out = '';
  let style: Style | undefined;
  let code = '';
  let rtl = false;
  let quoted = false;
  for (const cell of cells) {
    if (quoted && !cell.quoted) out += END_OF_ISOLATE;
    if (rtl && !cell.rtl) out += END_OF_ISOLATE;
    if (depth && cell.style !== style) {
      const next = styleCode(cell.style, depth);
      if (next !== code) out += next ? `\x1b[0;${next}m` : '\x1b[0m';
      [style, code] = [cell.style, next];
    }
    if (!rtl && cell.rtl) out += RIGHT_TO_LEFT_ISOLATE;
    if (!quoted && cell.quoted) out += OWN_DIRECTION_ISOLATE;
    [rtl, quoted] = [!!cell.rtl, !!cell.quoted];
    out += cell.char;
  }
  return (out + END_OF_ISOLATE.repeat(Number(rtl) + Number(quoted)) + (code ? '\x1b[0m' : '')).trimEnd();
}
