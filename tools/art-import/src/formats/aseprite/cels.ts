import { type Bitmap, blank } from '../../bitmap.ts';
import { viewOf } from '../../bytes.ts';
import { checkSize, refuse } from '../../errors.ts';
import { inflateAtMost } from '../../inflate.ts';
import { limits } from '../../limits.ts';
import { type Cel, RAW_CEL, type Sprite, type Tileset } from './parse.ts';

/** Gives ways to measure and to draw the cels of a sprite, be they pixels or tiles. */
export function celReader(file: string, sprite: Sprite) {
  const { depth, layers, tilesets } = sprite;
  const inflated = new Map<Tileset, Uint8Array>();

  function exactly(length: number, bytes?: Uint8Array): Uint8Array {
    return bytes?.length === length ? bytes : refuse('damaged', { file });
  }
  const inflate = (stored: Uint8Array, length: number) => exactly(length, inflateAtMost(stored, length));
  const tilesetOf = (cel: Cel) =>
    tilesets.find(({ id }) => id === layers[cel.layer]?.tileset) ?? refuse('damaged', { file });

  function sizeOf(cel: Cel) {
    const tile = cel.tiles ? tilesetOf(cel) : { width: 1, height: 1 };
    return { width: cel.width * tile.width, height: cel.height * tile.height };
  }

  function tilesOf(tileset: Tileset): Uint8Array {
    const { width, height, count, stored = refuse('tilemap', { file }) } = tileset;
    if (width * height * count > limits.pixels / tilesets.length) refuse('tilemap', { file });
    if (!inflated.has(tileset)) inflated.set(tileset, inflate(stored, width * height * count * depth));
    return inflated.get(tileset) as Uint8Array;
  }

  /** The cel's pixels as they are stored, and where each is among them. An empty tile's are nowhere. */
  function storedPixels(cel: Cel): [Uint8Array, (x: number, y: number) => number | undefined] {
    const { tiles, stored } = cel;
    const count = cel.width * cel.height;
    if (!tiles) {
      const pixels = cel.type === RAW_CEL ? exactly(count * depth, stored) : inflate(stored, count * depth);
      return [pixels, (x, y) => y * cel.width + x];
    }
    if (tiles.bits !== 32) refuse('tilemap', { file });
    const tileset = tilesetOf(cel);
    const { width, height } = tileset;
    const map = viewOf(inflate(stored, count * 4));
    function placeOf(x: number, y: number) {
      const tile = map.getUint32((Math.floor(y / height) * cel.width + Math.floor(x / width)) * 4, true);
      const { id, flipX, flipY, turn } = tiles as NonNullable<Cel['tiles']>;
      const across = tile & flipX ? width - 1 - (x % width) : x % width;
      const down = tile & flipY ? height - 1 - (y % height) : y % height;
      const [u, v] = tile & turn ? [down, across] : [across, down];
      const index = (tile & id) >>> 0;
      return index < tileset.count && u < width && v < height ? (index * height + v) * width + u : undefined;
    }
    return [tilesOf(tileset), placeOf];
  }

  function draw(cel: Cel, palette: readonly ArrayLike<number>[]): Bitmap {
    const { width, height } = sizeOf(cel);
    checkSize(file, width, height);
    const [stored, placeOf] = storedPixels(cel);
    if (depth === 4 && !cel.tiles) return { width, height, data: new Uint8ClampedArray(stored) };
    const bitmap = blank(width, height);
    const clear = layers[cel.layer]?.background ? -1 : sprite.clear;
    function colourAt(at: number) {
      const value = stored[at] as number;
      if (depth === 4) return stored.subarray(at, at + 4);
      if (depth === 2) return [value, value, value, stored[at + 1] as number];
      return value === clear ? undefined : palette[value];
    }
    for (let at = 0; at < width * height; at++) {
      const place = placeOf(at % width, Math.floor(at / width));
      const colour = place !== undefined && colourAt(place * depth);
      if (colour) bitmap.data.set(colour, at * 4);
    }
    return bitmap;
  }

  return { sizeOf, draw };
}
