import { type Bitmap, blank, drawOver } from '../bitmap.ts';
import { checkAnimation, checkSize, refuse } from '../errors.ts';
import { inflateAtMost } from '../inflate.ts';
import { limits } from '../limits.ts';
import { type ArtFile, type Direction, type Found, tagOf, USUAL_MS } from '../reading.ts';
import { type Cel, parseAseprite } from './aseprite-parser.ts';

const [GROUP, TILEMAP] = [1, 2];
const RAW_CEL = 0;
const [LAYER_OPACITY_FLAG, GROUP_OPACITY_FLAG] = [1, 2];
/** Layers may overlap this many times the pixels that an animation may have. */
const MOST_OVERLAP = 4;
const DIRECTIONS: Record<string, Direction> = {
  Reverse: 'reverse',
  'Ping-pong': 'pingpong',
  'Ping-pong Reverse': 'pingpong_reverse',
};

export function readAseprite({ name: file, bytes }: ArtFile): Found {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number) => header.getUint16(at, true);
  const [count, width, height, flags] = [word(6), word(8), word(10), word(14)];
  checkSize(file, width, height);
  checkAnimation(file, count, count * width * height);

  const sprite = parseAseprite(bytes);
  // By depth: how much shows of the layer or group that was last seen there.
  const shown: number[] = [];
  const layers = sprite.layers.map((layer) => {
    const counts = flags & (layer.type === GROUP ? GROUP_OPACITY_FLAG : LAYER_OPACITY_FLAG);
    const own = layer.flags.visible && !layer.flags.reference ? (counts ? layer.opacity / 255 : 1) : 0;
    const opacity = own * (shown[layer.layerChildLevel - 1] ?? 1);
    shown[layer.layerChildLevel] = opacity;
    if (opacity && layer.type === TILEMAP) refuse('tilemap', { file });
    return { ...layer, opacity };
  });

  const celsOf = (frame: { cels: Cel[] }) =>
    frame.cels
      .filter(({ layerIndex }) => layers[layerIndex]?.opacity)
      .sort((a, b) => a.layerIndex + a.zIndex - (b.layerIndex + b.zIndex) || a.zIndex - b.zIndex)
      .map((cel) =>
        cel.link === undefined
          ? cel
          : (sprite.frames[cel.link]?.cels.find(({ layerIndex }) => layerIndex === cel.layerIndex) ??
            refuse('damaged', { file })),
      );
  const stacks = sprite.frames.map((frame) => ({ cels: celsOf(frame), ms: frame.frameDuration || USUAL_MS }));
  const celPixels = stacks.flatMap(({ cels }) => cels).reduce((sum, { w, h }) => sum + w * h, 0);
  if (celPixels > limits.animationPixels * MOST_OVERLAP) checkAnimation(file, Infinity, celPixels);

  function pixelsOf({ w, h, celType, rawCelData, layerIndex }: Cel): Bitmap {
    checkSize(file, w, h);
    const depth = sprite.colorDepth / 8;
    const stored = celType === RAW_CEL ? rawCelData : inflateAtMost(rawCelData, w * h * depth);
    if (stored?.length !== w * h * depth) refuse('damaged', { file });
    if (depth === 4) return { width: w, height: h, data: new Uint8ClampedArray(stored) };
    const cel = blank(w, h);
    const clear = layers[layerIndex]?.flags.background ? -1 : sprite.paletteIndex;
    for (let at = 0; at < w * h; at++) {
      const value = stored[at * depth] as number;
      const colour = value === clear ? undefined : sprite.palette?.colors[value];
      if (depth === 2) cel.data.set([value, value, value, stored[at * 2 + 1] as number], at * 4);
      else if (colour) cel.data.set([colour.red, colour.green, colour.blue, colour.alpha], at * 4);
    }
    return cel;
  }

  const frames = stacks.map(({ cels, ms }) => {
    const frame = blank(width, height);
    for (const cel of cels) {
      const opacity = (cel.opacity / 255) * (layers[cel.layerIndex]?.opacity ?? 1);
      drawOver(frame, pixelsOf(cel), cel.xpos, cel.ypos, opacity);
    }
    return { ...frame, ms };
  });
  const blended = layers.some(({ opacity, blendMode }) => opacity && blendMode);
  return {
    frames,
    layers: layers.map(({ name }) => name),
    tags: sprite.tags
      .filter(({ from, to }) => from <= to && from < count)
      .map(({ name, from, to, animDirection, repeat }) =>
        tagOf(name, from, Math.min(to, count - 1), DIRECTIONS[animDirection] ?? 'forward', repeat),
      ),
    notes: blended ? [{ key: 'blend-mode', params: { file } }] : [],
  };
}
