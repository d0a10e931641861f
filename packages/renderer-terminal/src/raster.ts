// Draws the items of a scene that has no lines of its own. Each cell is two square dots, one above the other.
import type { Item, Point, Scene, Shape, Sprite } from '@manyhands/core';
import { parseColour, type Rgb } from './ansi.ts';
import { type Cell, type Cells, clip, type Style, type Typeset, toCells, widthOf } from './cells.ts';
import { isOpen } from './targets.ts';

interface Dot {
  rgb?: Rgb;
  /** What stands for its fill where there is no colour. */
  pattern?: string;
  stroked?: boolean;
}

export interface Drawing {
  typeset: Typeset;
  colour: boolean;
  tags: ReadonlyMap<string, string>;
  focus?: string | undefined;
  /** The fills met so far, so that each keeps its pattern from frame to frame. */
  fills: string[];
}

const PATTERNS = '·▒+▓~#:%';
const ELLIPSE_CORNERS = 24;

function outline(shape: Shape): readonly Point[] {
  if ('points' in shape) return shape.points;
  const at = (across: number, down: number) => ({
    x: shape.x + (across * shape.width) / 2,
    y: shape.y + (down * shape.height) / 2,
  });
  if (shape.kind === 'rectangle') return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
  const step = (2 * Math.PI) / ELLIPSE_CORNERS;
  return Array.from({ length: ELLIPSE_CORNERS }, (_, n) => at(Math.cos(n * step), Math.sin(n * step)));
}

type Side = readonly [Point, Point];

const crosses = ({ x, y }: Point, [a, b]: Side) =>
  a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);

function distance({ x, y }: Point, [a, b]: Side): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.min(Math.max(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return Math.hypot(x - a.x - along * dx, y - a.y - along * dy);
}

const blend = (under: Rgb | undefined, { rgb }: { rgb: Rgb }, alpha: number) =>
  rgb.map((value, at) => Math.round(value * alpha + (under?.[at] ?? 0) * (1 - alpha))) as unknown as Rgb;

function paint(dots: Dot[][], shape: Shape, scale: number, fills: string[]) {
  const points = outline(shape).map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const closed = points.map((point, index): Side => [point, points[index + 1] ?? points[0] ?? point]);
  const sides = shape.kind === 'line' ? closed.slice(0, -1) : closed;
  const fill = shape.kind === 'line' ? undefined : parseColour(shape.fill);
  const width = (shape.strokeWidth ?? 1) * scale;
  // A hairline round a fill would hide the fill.
  const stroke = fill && width < 0.5 ? undefined : parseColour(shape.stroke);
  const reach = Math.max(width / 2, 0.55);
  if (fill && shape.fill && !fills.includes(shape.fill) && fills.length < 100) fills.push(shape.fill);
  const pattern = PATTERNS.at(fills.indexOf(shape.fill ?? '') % PATTERNS.length);

  const range = (values: number[], size: number) =>
    [
      Math.max(Math.floor(Math.min(...values) - reach), 0),
      Math.min(Math.max(...values) + reach, size),
    ] as const;
  const [top, bottom] = range(
    points.map(({ y }) => y),
    dots.length,
  );
  const [left, right] = range(
    points.map(({ x }) => x),
    dots[0]?.length ?? 0,
  );
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const centre = { x: x + 0.5, y: y + 0.5 };
      const stroked = !!stroke && sides.some((side) => distance(centre, side) <= reach);
      const ink = stroked
        ? stroke
        : sides.filter((side) => crosses(centre, side)).length % 2
          ? fill
          : undefined;
      const dot = dots[y]?.[x];
      if (!ink || !dot) continue;
      const alpha = ink.alpha * (shape.opacity ?? 1);
      if (alpha > 0) dot.rgb = blend(dot.rgb, ink, alpha);
      if (alpha >= 0.5) Object.assign(dot, { stroked, pattern: stroked ? dot.pattern : pattern });
    }
  }
}

const css = (rgb: Rgb | undefined) => rgb && `rgb(${rgb.join()})`;

function toCell(upper: Dot, lower: Dot, colour: boolean): Cell {
  const cell = (char: string, style: Style = {}) => ({ char, width: 1, style });
  if (!colour) {
    if (upper.stroked || lower.stroked) return cell(upper.stroked ? (lower.stroked ? '█' : '▀') : '▄');
    return cell((lower.pattern && upper.pattern) || ' ');
  }
  if (!upper.rgb) return cell(lower.rgb ? '▄' : ' ', { colour: css(lower.rgb) });
  return cell('▀', { colour: css(upper.rgb), background: css(lower.rgb) });
}

/**
 * A terminal shows no pictures, so a sprite is as much of the end of its slot's name as fits. It stands above
 * the middle, which labels often take. A backdrop is left out.
 */
function nameSprite(sprite: Sprite, scene: Scene, scale: number): [Point, Cells] | undefined {
  if (sprite.width >= scene.width && sprite.height >= scene.height) return;
  const columns = Math.max(sprite.width * scale, 3);
  const parts = sprite.slot.split('/');
  while (parts.length > 1 && parts.join(' ').length > columns) parts.shift();
  const y = sprite.y - sprite.height * (sprite.pin === 'foot' ? 0.75 : 0.25);
  return [{ x: sprite.x, y }, clip(toCells(parts.join(' ')), columns)];
}

export function raster(scene: Scene, columns: number, rows: number, drawing: Drawing): Cells[] {
  const { typeset, colour, tags, focus, fills } = drawing;
  const scale = Math.min(columns / scene.width, (rows * 2) / scene.height);
  if (!(scale > 0 && scale < Infinity && (scene.items.length || scene.targets?.length))) return [];
  const [width, height] = [Math.round(scene.width * scale), Math.round((scene.height * scale) / 2)];
  const rgb = parseColour(scene.background)?.rgb;
  const dots = Array.from({ length: height * 2 }, () => Array.from({ length: width }, (): Dot => ({ rgb })));
  const isShape = (item: Item): item is Shape => item.kind !== 'label' && item.kind !== 'sprite';
  for (const shape of scene.items.filter(isShape)) paint(dots, shape, scale, fills);

  // The second column of a wide character is empty.
  const grid = Array.from({ length: height }, (_, y): (Cell | undefined)[] =>
    (dots[2 * y] ?? []).map((dot, x) => toCell(dot, dots[2 * y + 1]?.[x] ?? {}, colour)),
  );

  function write(at: Point, text: Cells) {
    const cells = clip(text, width);
    const y = Math.floor((at.y * scale) / 2);
    const row = grid[y];
    if (!row || !(at.x >= 0 && at.x <= scene.width)) return;
    let x = Math.min(Math.max(Math.round(at.x * scale - widthOf(cells) / 2), 0), width - widthOf(cells));
    const [blank] = toCells(' ');
    if (row[x - 1]?.width === 2) row[x - 1] = blank;
    for (const cell of cells) {
      const under = dots[2 * y]?.[x]?.rgb;
      const readable = under && (under[0] + 2 * under[1] + under[2] > 560 ? 'black' : 'white');
      row[x++] = {
        ...cell,
        style: { ...cell.style, colour: cell.style.colour ?? readable, background: css(under) },
      };
      if (cell.width === 2) row[x++] = undefined;
    }
    if (x < width) row[x] ??= blank;
  }

  for (const item of scene.items) {
    if (item.kind === 'label') write(item, typeset([item.text], { colour: item.fill, bold: true }));
    const named = item.kind === 'sprite' && nameSprite(item, scene, scale);
    if (named) write(...named);
  }
  for (const target of scene.targets ?? []) {
    const tag = isOpen(target) ? (tags.get(target.id) ?? '*') : undefined;
    if (target.id === focus) write(target.area, toCells(`[${tag ?? ' '}]`, { inverse: true, bold: true }));
    else if (tag) write(target.area, toCells(colour ? tag : ` ${tag} `, { bold: true }));
  }
  return grid.map((row) => row.filter((cell) => cell !== undefined));
}
