import type { Box, Item, Point } from './drawing.ts';

/** Takes places from inside a group to outside it. */
export interface Pose extends Point {
  readonly scale: number;
  readonly rotation: number;
  readonly opacity: number;
}

export const UNMOVED: Pose = { x: 0, y: 0, scale: 1, rotation: 0, opacity: 1 };

/** Points for each rounded corner of a shape that is turned. */
const CORNER_POINTS = 7;

export function placed({ x, y }: Point, pose: Pose): Point {
  const angle = (pose.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle) * pose.scale, Math.sin(angle) * pose.scale];
  return { x: pose.x + x * cos - y * sin, y: pose.y + x * sin + y * cos };
}

export const placedBox = <Boxed extends Box>(box: Boxed, pose: Pose): Boxed => ({
  ...box,
  ...placed(box, pose),
  width: box.width * pose.scale,
  height: box.height * pose.scale,
});

/** A renderer's rectangles and ellipses cannot be turned, so they become polygons. */
function outline({ x, y, width, height }: Box, radius: number | undefined): Point[] {
  const [across = 0, down = 0] = [width, height].map((side) =>
    radius === undefined ? side / 2 : Math.min(radius, width / 2, height / 2),
  );
  return Array.from({ length: 4 * CORNER_POINTS }, (_, index) => {
    const corner = Math.floor(index / CORNER_POINTS);
    const angle = ((corner + (index % CORNER_POINTS) / (CORNER_POINTS - 1)) * Math.PI) / 2;
    return {
      x: x + (corner % 3 ? -1 : 1) * (width / 2 - across) + across * Math.cos(angle),
      y: y + (corner < 2 ? 1 : -1) * (height / 2 - down) + down * Math.sin(angle),
    };
  });
}

export function posed(item: Item, pose: Pose): Item {
  if (pose === UNMOVED) return item;
  const scaled = (length?: number) => length && length * pose.scale;
  const opacity = (item.opacity ?? 1) * pose.opacity;
  if (item.kind === 'sprite')
    return { ...placedBox(item, pose), opacity, rotation: (item.rotation ?? 0) + pose.rotation };
  const paint = { opacity, strokeWidth: scaled(item.strokeWidth ?? 1) };
  if (item.kind === 'label') {
    const sizes = { size: item.size * pose.scale, maxWidth: scaled(item.maxWidth), wrap: scaled(item.wrap) };
    return { ...item, ...paint, ...sizes, ...placed(item, pose) };
  }
  if ('points' in item) return { ...item, ...paint, points: item.points.map((point) => placed(point, pose)) };
  const radius = item.kind === 'rectangle' ? (item.radius ?? 0) : undefined;
  if (pose.rotation) return posed({ ...item, kind: 'polygon', points: outline(item, radius) }, pose);
  return { ...placedBox(item, pose), ...paint, ...(radius && { radius: radius * pose.scale }) };
}
