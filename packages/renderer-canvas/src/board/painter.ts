import {
  findArt,
  type Item,
  type Label,
  type Point,
  type Scene,
  type Shape,
  type Sprite,
  type Stage,
} from '@manyhands/core';
import { directionOf } from '../direction.ts';
import { frameAt } from './animation.ts';
import type { Pictures } from './pictures.ts';

export type Painter = ReturnType<typeof createPainter>;

const LINE_HEIGHT = 1.25;

/** A word that is too long for any line gets one to itself, and is squeezed. */
const wrapped = (text: string, fits: (line: string) => boolean) =>
  text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  });

/** Draws items on the canvas, one frame at a time. */
export function createPainter(
  canvas: HTMLCanvasElement,
  stage: Pick<Stage, 'art' | 'language' | 'translate'>,
  pictures: Pictures,
) {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Being live, it follows the page's font and theme.
  const style = getComputedStyle(canvas);
  const pictureOf = (slot: string) => findArt(stage.art, 'pictures', slot)?.art;
  /** Takes scene units to device pixels. */
  let view = { x: 0, y: 0, across: 1, down: 1 };
  let now = 0;
  let calm = false;
  let nextChange = Infinity;
  let lettering: { family: string; colour: string } | undefined;

  const useSceneUnits = () => context.setTransform(view.across, 0, 0, view.down, view.x, view.y);

  function paintSprite(sprite: Sprite) {
    const picture = pictureOf(sprite.slot);
    if (!picture) return;
    const [frame, lasts] = frameAt(picture, sprite.age ?? now, calm);
    if (sprite.age === undefined) nextChange = Math.min(nextChange, now + lasts);
    const size = frame && pictures.sizeOf(frame);
    if (!size) return;

    const choose = sprite.fit === 'cover' ? Math.max : Math.min;
    const fit = choose((sprite.width * view.across) / size[0], (sprite.height * view.down) / size[1]);
    const zoom = fit * (picture.scale ?? 1);
    const width = Math.round(size[0] * zoom);
    const height = Math.round(size[1] * zoom);
    if (!(width > 0 && height > 0)) return;

    // Whole pixels keep the raster from being resampled, which would blur it.
    const [anchorX, anchorY] = picture.anchor ?? [0.5, sprite.pin === 'foot' ? 1 : 0.5];
    const mirrored = !!sprite.facing && sprite.facing !== (picture.facing ?? 'right');
    const x = view.x + sprite.x * view.across;
    const y = view.y + sprite.y * view.down;
    const left = Math.round(x - (mirrored ? 1 - anchorX : anchorX) * width) - x;
    const top = Math.round(y - anchorY * height) - y;
    if (sprite.rotation) {
      context.setTransform(1, 0, 0, 1, x, y);
      context.rotate((sprite.rotation * Math.PI) / 180);
      context.translate(left, top);
    } else {
      context.setTransform(1, 0, 0, 1, Math.round(x + left), Math.round(y + top));
    }
    if (mirrored) context.transform(-1, 0, 0, 1, width, 0);
    const raster = pictures.raster(frame, width, height, picture.pixelated);
    // Smoothing costs time even where pixels land on pixels.
    context.imageSmoothingEnabled = !!sprite.rotation || raster.width !== width || raster.height !== height;
    context.drawImage(raster, 0, 0, width, height);
  }

  function paintShape(shape: Shape) {
    context.beginPath();
    if ('points' in shape) {
      for (const { x, y } of shape.points) context.lineTo(x, y);
      if (shape.kind === 'polygon') context.closePath();
    } else {
      const { x, y, width, height } = shape;
      if (width < 0 || height < 0) return;
      if (shape.kind === 'ellipse') context.ellipse(x, y, width / 2, height / 2, 0, 0, 2 * Math.PI);
      else context.roundRect(x - width / 2, y - height / 2, width, height, Math.max(shape.radius ?? 0, 0));
    }
    if (shape.fill && shape.kind !== 'line') {
      context.fillStyle = shape.fill;
      context.fill();
    }
    if (useStroke(shape)) context.stroke();
  }

  function paintLabel(label: Label) {
    lettering ??= { family: style.fontFamily, colour: style.color };
    const line = stage.translate(label.text);
    context.font = `700 ${label.size}px ${lettering.family}`;
    context.direction = directionOf(line, stage.language);
    // Digits and capitals are about 0.7 em tall in most fonts, whereas the `middle` baseline varies.
    const middle = label.y + label.size * 0.35;
    const { wrap, maxWidth = wrap } = label;
    const lines = wrap ? wrapped(line, (text) => context.measureText(text).width <= wrap) : [line];
    context.fillStyle = label.fill ?? lettering.colour;
    lines.forEach((text, index) => {
      const baseline = middle + (index - (lines.length - 1) / 2) * label.size * LINE_HEIGHT;
      if (useStroke(label)) context.strokeText(text, label.x, baseline, maxWidth);
      context.fillText(text, label.x, baseline, maxWidth);
    });
  }

  function useStroke({ stroke, strokeWidth = 1 }: Shape | Label) {
    if (!stroke || strokeWidth <= 0) return false;
    context.strokeStyle = stroke;
    context.lineWidth = strokeWidth;
    return true;
  }

  return {
    begin(scene: Scene, time: number, reducedMotion: boolean, shake: Point) {
      const across = canvas.width / scene.width;
      const down = canvas.height / scene.height;
      view = { across, down, x: Math.round(shake.x * across), y: Math.round(shake.y * down) };
      now = time;
      calm = reducedMotion;
      nextChange = Infinity;
      lettering = undefined;
      context.resetTransform();
      context.globalAlpha = 1;
      context.globalCompositeOperation = 'source-over';
      context.lineJoin = context.lineCap = 'round';
      context.textAlign = 'center';
      // A shaken board uncovers its edge, where the last frame is a better sight than a gap.
      context.save();
      context.translate(view.x, view.y);
      context.clearRect(0, 0, canvas.width, canvas.height);
      context.fillStyle = scene.background ?? 'transparent';
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.restore();
    },
    paint(item: Item, fade = 1) {
      context.globalAlpha = Math.max(0, Math.min((item.opacity ?? 1) * fade, 1));
      if (item.kind === 'sprite') return paintSprite(item);
      useSceneUnits();
      if (item.kind === 'label') paintLabel(item);
      else paintShape(item);
    },
    /** For drawing freely, in scene units. */
    pen() {
      useSceneUnits();
      return context;
    },
    /** When an animation painted since `begin` next turns its frame. */
    nextChange: () => nextChange,
    isLoading: ({ items }: Scene) =>
      items.some((item) => item.kind === 'sprite' && pictures.isLoading(pictureOf(item.slot))),
    /** Fills a square canvas with a slot's first frame. Returns false if there is no such picture. */
    paintIcon(icon: HTMLCanvasElement, slot: string, side: number): boolean {
      const picture = pictureOf(slot);
      const frame = picture?.frames[0];
      const size = frame && pictures.sizeOf(frame);
      if (!size || !side) return pictures.isLoading(picture);
      const [width = 1, height = 1] = size.map((length) => Math.ceil((length * side) / Math.max(...size)));
      const raster = pictures.raster(frame, width, height, picture.pixelated);
      icon.width = icon.height = side;
      icon.getContext('2d')?.drawImage(raster, (side - width) >> 1, (side - height) >> 1);
      return true;
    },
  };
}
