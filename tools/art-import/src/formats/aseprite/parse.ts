// Follows docs/ase-file-specs.md of Aseprite. Pixels stay deflated until their sizes have been checked.
import { partOf, viewOf } from '../../bytes.ts';
import { textOf } from '../../sniff.ts';

export const RAW_CEL = 0;
const [LINKED_CEL, TILE_CEL] = [1, 3];
const TILEMAP = 2;

/** Reads one field after another. Newer versions add fields to the ends of chunks, so each chunk gets its own. */
function fieldsOf(bytes: Uint8Array) {
  let at = 0;
  function take(length: number) {
    at += length;
    return partOf(bytes, at - length, length);
  }
  const word = () => viewOf(take(2)).getUint16(0, true);
  return {
    take,
    word,
    byte: () => take(1)[0] as number,
    short: () => viewOf(take(2)).getInt16(0, true),
    long: () => viewOf(take(4)).getUint32(0, true),
    text: () => textOf(take(word())),
    rest: () => bytes.subarray(at),
  };
}
type Fields = ReturnType<typeof fieldsOf>;

function readLayer({ word, take, byte, text, long }: Fields) {
  const [flags, type, level, , blend, opacity, , name] = [
    word(),
    word(),
    word(),
    take(4),
    word(),
    byte(),
    take(3),
    text(),
  ];
  const tileset = type === TILEMAP ? long() : 0;
  const [visible, background, reference] = [flags & 1, flags & 8, flags & 64];
  return { name, type, level, blend, opacity, tileset, shows: visible && !reference, background };
}

function readCel({ word, short, byte, take, long, rest }: Fields) {
  const [layer, left, top, opacity, type, z] = [word(), short(), short(), byte(), word(), short(), take(5)];
  const link = type === LINKED_CEL ? word() : undefined;
  const [width, height] = type === LINKED_CEL ? [0, 0] : [word(), word()];
  const tiles =
    type === TILE_CEL ? { bits: word(), id: long(), flipX: long(), flipY: long(), turn: long() } : undefined;
  if (tiles) take(10);
  return { layer, left, top, opacity, type, z, link, width, height, tiles, stored: rest() };
}

function readTileset({ long, word, take, text }: Fields) {
  const [id, flags, count, width, height] = [long(), long(), long(), word(), word(), take(16), text()];
  if (flags & 1) take(8);
  return { id, count, width, height, stored: flags & 2 ? take(long()) : undefined };
}

function readTags({ word, take, byte, text }: Fields) {
  const [length] = [word(), take(8)];
  return Array.from({ length }, () => {
    const [from, to, direction, repeat, , name] = [word(), word(), byte(), word(), take(10), text()];
    return { name, from, to, direction, repeat };
  });
}

function readPalette({ long, take, word, text }: Fields, palette: ArrayLike<number>[]) {
  const [, first, last] = [long(), long(), long(), take(8)];
  for (let index = first; index <= Math.min(last, 255); index++) {
    const isNamed = word() & 1;
    palette[index] = take(4);
    if (isNamed) text();
  }
}

function readOldPalette({ word, byte, take }: Fields, palette: ArrayLike<number>[], scale: number) {
  for (let packets = word(), index = 0; packets > 0; packets--) {
    index += byte();
    for (let count = byte() || 256; count > 0; count--)
      palette[index++] = [...[...take(3)].map((level) => level * scale), 255];
  }
}

export type Cel = ReturnType<typeof readCel>;
export type Layer = ReturnType<typeof readLayer>;
export type Tileset = ReturnType<typeof readTileset>;
export type Sprite = ReturnType<typeof parseFrames>;

export function parseHeader(bytes: Uint8Array) {
  const { take, word, long, byte } = fieldsOf(bytes);
  const [, count, width, height, bits, flags, , clear] = [
    take(6),
    word(),
    word(),
    word(),
    word(),
    long(),
    take(10),
    byte(),
  ];
  return { count, width, height, depth: bits / 8, clear, layersFade: flags & 1, groupsBlend: flags & 2 };
}

export function parseFrames(bytes: Uint8Array) {
  const header = parseHeader(bytes);
  const file = fieldsOf(bytes.subarray(128));
  const layers: Layer[] = [];
  const tilesets: Tileset[] = [];
  let tags: ReturnType<typeof readTags> = [];
  let palette: ArrayLike<number>[] = [];
  let hasNewPalette = false;
  const frames = Array.from({ length: header.count }, () => {
    const { word, take, long } = fieldsOf(file.take(Math.max(0, file.long() - 4)));
    const [, fewChunks, ms, , manyChunks] = [word(), word(), word(), word(), long()];
    const cels: Cel[] = [];
    palette = [...palette];
    for (let chunks = manyChunks || fewChunks; chunks > 0; chunks--) {
      const chunk = fieldsOf(take(Math.max(0, long() - 4)));
      const type = chunk.word();
      if (type === 0x2004) layers.push(readLayer(chunk));
      else if (type === 0x2005) cels.push(readCel(chunk));
      else if (type === 0x2018) tags = readTags(chunk);
      else if (type === 0x2023) tilesets.push(readTileset(chunk));
      else if (type === 0x2019) readPalette(chunk, palette);
      else if ((type === 4 || type === 17) && !hasNewPalette)
        readOldPalette(chunk, palette, type === 4 ? 1 : 255 / 63);
      hasNewPalette ||= type === 0x2019;
    }
    return { ms, cels, palette };
  });
  return { ...header, layers, tilesets, tags, frames };
}
