import { emptyPlane, highest, type Plane } from './plane.ts';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const FAINT = 12;
const MAX_SPRITES = 12;
const MIN_SPRITE = 8;

/** How far each pixel is from the colour that most of the corners have. */
export function inkOf(planes: Plane[]): { ink: Plane; corner: number } {
  const { width, height } = planes[0] as Plane;
  const corners = [0, width - 1, width * (height - 1), width * height - 1];
  const apart = (a: number, b: number) =>
    Math.max(...planes.map(({ values }) => Math.abs((values[a] as number) - (values[b] as number))));
  const odd = corners.map((a) => corners.reduce((sum, b) => sum + apart(a, b), 0));
  const corner = corners[odd.indexOf(Math.min(...odd))] as number;
  const ink = emptyPlane(width, height);
  for (const { values } of planes) {
    const ground = values[corner] as number;
    for (let at = 0; at < values.length; at++)
      ink.values[at] = Math.max(ink.values[at] as number, Math.abs((values[at] as number) - ground));
  }
  return { ink, corner };
}

export const leastInk = (ink: Plane): number => Math.max(FAINT, highest(ink) / 8);
export const areaOf = ({ left, right, top, bottom }: Box): number => (right - left) * (bottom - top);

/** The box around everything of at least this value, and how many pixels that is. */
export function boxOf(
  { width, height, values }: Plane,
  least: number,
  within?: Box,
): Box & { inked: number } {
  const from = within ?? { left: 0, right: width, top: 0, bottom: height };
  const box = { left: width, right: 0, top: height, bottom: 0, inked: 0 };
  for (let y = from.top; y < from.bottom; y++) {
    for (let x = from.left; x < from.right; x++) {
      if ((values[y * width + x] as number) < least) continue;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.top = Math.min(box.top, y);
      box.bottom = y + 1;
      box.inked++;
    }
  }
  return box;
}

/** The stretches from `from` to `to` that have ink, with none between them. */
function bands(from: number, to: number, hasInk: (line: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (let line = from; line < to; line++) {
    if (!hasInk(line)) continue;
    const last = found.at(-1);
    if (last?.[1] === line) last[1]++;
    else found.push([line, line + 1]);
  }
  return found;
}

/** The sprites of a sheet: things of about one size, in rows, with empty ground between them. */
export function spritesIn(ink: Plane, whole: Box, fewest = 2): Box[] {
  // A glow or a shadow may reach from one sprite to the next.
  const least = 2 * leastInk(ink);
  const hasInk = (box: Box) => boxOf(ink, least, box).inked > 0;
  const boxes = bands(whole.top, whole.bottom, (y) => hasInk({ ...whole, top: y, bottom: y + 1 })).flatMap(
    ([top, bottom]) =>
      bands(whole.left, whole.right, (x) => hasInk({ left: x, right: x + 1, top, bottom })).map(
        ([left, right]) => boxOf(ink, least / 2, { left, right, top, bottom }),
      ),
  );
  const largest = boxes.reduce((most, box) => Math.max(most, areaOf(box)), 0);
  const sprites = boxes.filter(
    (box) => areaOf(box) >= largest / 5 && Math.min(box.right - box.left, box.bottom - box.top) >= MIN_SPRITE,
  );
  const count = sprites.length >= fewest ? Math.min(sprites.length, MAX_SPRITES) : 0;
  return Array.from({ length: count }, (_, at) => sprites[Math.floor((at * sprites.length) / count)] as Box);
}
