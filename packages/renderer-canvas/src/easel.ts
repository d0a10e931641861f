// For a page that draws its own canvas: the renderer's pictures, sounds and effects, without its scenes.
import {
  type ArtPack,
  type Box,
  createTranslator,
  findArt,
  type Item,
  type Label,
  type Paint,
  type Point,
  type Sprite,
} from '@manyhands/core';
import { createPainter } from './board/painter.ts';
import { createParticles } from './board/particles.ts';
import { createPictures } from './board/pictures.ts';
import { createSpeaker } from './speaker.ts';

/** Where and how a picture is drawn. `x` and `y` are its middle, unless `pin` is `foot`. */
export type Place = Omit<Sprite, 'kind' | 'slot' | 'id' | 'fixed' | 'standIn'>;

export interface Easel {
  /** The `width` and `height` that the canvas had at first. Every place is in these units, however large it is shown. */
  readonly width: number;
  readonly height: number;
  /** For drawing anything else, in the same units. Moving or turning it does not move what the easel draws. */
  readonly pen: CanvasRenderingContext2D;
  muted: boolean;
  /** Before each frame, clears the canvas and calls `paint` with the time in milliseconds. It stops if `paint` throws. */
  everyFrame(paint: (now: number) => void): void;
  /** Draws a picture, or the frame of its animation that is due. A slot that no pack has is a grey box with its name. */
  draw(slot: string, place: Place): void;
  /** Draws a rectangle around its middle. */
  box(box: Box & Paint & { readonly radius?: number }): void;
  /** Writes text around its middle. */
  write(text: string | number, place: Point & Partial<Omit<Label, 'kind' | 'text' | 'id' | 'fixed'>>): void;
  /** Plays a sound. Browsers allow that only after the player's first click or key. */
  play(slot: string): void;
  /** Starts an effect, whose particles are drawn over the next frames. */
  burst(slot: string, at: Point): void;
  /** Stops the frames and the sounds. */
  close(): void;
}

/** More than this is slow on an old laptop, and no sharper to the eye. */
const MOST_PIXELS_ACROSS = 2400;

function placeholder(slot: string, { x, y, width, height, pin, opacity }: Place): Item[] {
  const middle = { x, y: pin === 'foot' ? y - height / 2 : y, opacity };
  const size = Math.min(height / 2, width / 3, 16);
  return [
    { kind: 'rectangle', ...middle, width, height, radius: 3, fill: '#8884', stroke: '#888' },
    { kind: 'label', ...middle, text: slot, size, maxWidth: width * 0.9 },
  ];
}

function needNumbers(call: string, place: object, names: string[]) {
  const wrong = names.find((name) => !Number.isFinite(Object(place)[name]));
  if (wrong) throw new TypeError(`easel.${call} needs a number for ${wrong}, not ${Object(place)[wrong]}.`);
}

/** Draws and plays the slots of art packs on a canvas. Packs stack: the first that has a slot supplies it. */
export function createEasel(canvas: HTMLCanvasElement, art: readonly ArtPack[]): Easel {
  if (!canvas?.getContext) throw new TypeError(`createEasel needs a <canvas> of the page, not ${canvas}.`);
  if (!Array.isArray(art)) throw new TypeError('createEasel needs a list of art packs, such as [meadow].');
  const { width, height } = canvas;
  const language = document.documentElement.lang || 'en';
  const pictures = createPictures(canvas);
  const painter = createPainter(canvas, { art, language, translate: createTranslator(language) }, pictures);
  const pen = painter.pen();
  const particles = createParticles();
  const speaker = createSpeaker();
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const open = new AbortController();
  const unheard = new Set<string>();
  let frame = 0;
  speaker.listen(open.signal);

  function begin(now: number) {
    const across = Math.min(Math.round(canvas.clientWidth * devicePixelRatio), MOST_PIXELS_ACROSS);
    if (across > 0 && across !== canvas.width) {
      const shown = canvas.clientWidth;
      canvas.width = across;
      canvas.height = Math.round((across * height) / width);
      // With no width in the page's styles, it would grow with its pixels.
      if (canvas.clientWidth !== shown) canvas.style.width = `${shown}px`;
    }
    painter.begin({ width, height, items: [] }, now, calm.matches, { x: 0, y: 0 });
    painter.pen();
  }

  function paint(...items: Item[]) {
    pen.save();
    pen.textAlign = 'center';
    for (const item of items) painter.paint(item);
    pen.restore();
  }

  function find<Kind extends 'sounds' | 'effects'>(kind: Kind, slot: string) {
    const found = findArt(art, kind, slot)?.art;
    if (!found && unheard.size < unheard.add(kind + slot).size)
      console.warn(`No art pack has ${slot} among its ${kind}. Check the spelling.`);
    return found;
  }

  begin(0);
  const easel: Easel = {
    width,
    height,
    pen,
    muted: false,
    everyFrame(paintFrame) {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(function next(now) {
        const own = frame;
        begin(now);
        paintFrame(now);
        pen.save();
        particles.paint(painter.pen(), now, calm.matches);
        pen.restore();
        if (own === frame && !open.signal.aborted) frame = requestAnimationFrame(next);
      });
    },
    draw(slot, place) {
      needNumbers('draw', place, ['x', 'y', 'width', 'height']);
      const picture = findArt(art, 'pictures', slot)?.art;
      pictures.load(picture);
      paint(...(picture ? [{ ...place, kind: 'sprite', slot } as const] : placeholder(slot, place)));
    },
    box(box) {
      needNumbers('box', box, ['x', 'y', 'width', 'height']);
      paint({ ...box, fill: box.fill ?? (box.stroke ? undefined : 'white'), kind: 'rectangle' });
    },
    write(text, place) {
      needNumbers('write', place, ['x', 'y']);
      paint({
        ...place,
        size: place.size ?? 28,
        kind: 'label',
        text: typeof text === 'number' ? text : `${text}`,
      });
    },
    play(slot) {
      const sound = find('sounds', slot);
      if (!easel.muted && !open.signal.aborted && !document.hidden) void speaker.play(sound);
    },
    burst(slot, at) {
      needNumbers('burst', at, ['x', 'y']);
      const effect = find('effects', slot);
      if (effect && !calm.matches) particles.emit(effect, at, performance.now());
    },
    close() {
      cancelAnimationFrame(frame);
      open.abort();
    },
  };
  return easel;
}
