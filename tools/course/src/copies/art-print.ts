import { load } from '../load.ts';
import { hashAll, hashText, mix, type Print, printer } from './print.ts';

const NUMBERS_IN_A_CLAUSE = 6;
const NUMBER_WORTH = 4;

const attributes = (names: string) => new RegExp(`\\s(?:${names})\\s*=\\s*["']([^"']*)`, 'g');
const OUTLINE = attributes('d|points');
const SIZES = attributes('width|height|r|rx|ry');
const PLACES = attributes('c?[xy][12]?');

function numbersIn(element: string, pattern: RegExp): number[] {
  const numbers: number[] = [];
  for (let found = pattern.exec(element); found; found = pattern.exec(element))
    for (const number of found[1]?.match(/-?(\d+\.?\d*|\.\d+)/g) ?? [])
      numbers.push(Math.round(Number(number) * 100));
  return numbers;
}

/** A drawing is its geometry, since editors write the same headers for everyone. Colours are its names. */
export function printDrawing(text: string): Print {
  for (const { 0: element, 1: tag = '', index } of text.matchAll(
    /<(path|poly\w+|rect|circle|ellipse|line)\b[^<>]*>/g,
  )) {
    const clause = (shape: number, numbers: number[]) => {
      printer.name(hashText(/fill\s*[=:]\s*["']?([#\w]+)/.exec(element)?.[1] ?? ''));
      printer.clause(
        shape,
        hashAll([shape, ...numbers]),
        numbers.length * NUMBER_WORTH,
        index,
        index + element.length,
      );
    };
    const outline = numbersIn(element, OUTLINE);
    for (let at = 0; at < outline.length; at += NUMBERS_IN_A_CLAUSE) {
      const part = outline.slice(at, at + NUMBERS_IN_A_CLAUSE);
      clause(hashAll(part), part);
    }
    // Equal squares at different places have one shape, so a grid of pixels weighs next to nothing.
    const sizes = numbersIn(element, SIZES);
    if (outline.length === 0)
      clause(mix(hashText(tag), hashAll(sizes)), [...sizes, ...numbersIn(element, PLACES)].slice(0, 4));
  }
  return printer.finish();
}

const MAX_PIXELS = 2048 * 2048;
/** Background, figure, background: any two discs have such rows. */
const PLAIN_ROW = 3;

export function decodePng(bytes: Buffer): { width: number; height: number; data: Buffer } | undefined {
  // An interlaced picture is left out because the decoder sets no limit on what it inflates to.
  if (bytes.length < 33 || bytes.readUInt32BE(16) * bytes.readUInt32BE(20) > MAX_PIXELS || bytes[28]) return;
  const { PNG }: typeof import('pngjs') = load('pngjs');
  try {
    return PNG.sync.read(bytes);
  } catch {
    return;
  }
}

/** A picture is its rows of pixels, however the file was compressed. Gives nothing if it cannot be decoded. */
export function printPng(bytes: Buffer): Print | undefined {
  const image = decodePng(bytes);
  if (!image) return;
  for (let y = 0; y < image.height; y++) {
    let [shape, runs, last] = [0, 0, Number.NaN];
    const palette: number[] = [];
    for (let x = 0; x < image.width; x++) {
      const pixel = image.data.readInt32BE((y * image.width + x) * 4);
      const colour = pixel & 0xff ? pixel : 0;
      if (colour === last) continue;
      if (palette.length < 16 && !palette.includes(colour)) palette.push(colour);
      // Past a sprite's few colours, each stands for itself, or all rows of all photos would be alike.
      shape = mix(mix(shape, x), palette.includes(colour) ? palette.indexOf(colour) : colour);
      [runs, last] = [runs + 1, colour];
    }
    if (runs <= PLAIN_ROW) continue;
    for (const colour of palette) printer.name(mix(colour, 0));
    printer.clause(shape, shape, Math.min((runs - PLAIN_ROW) * NUMBER_WORTH, 24));
  }
  return printer.finish();
}

/** Any other file is cut where its content says so, and an insertion then moves no later cut. */
export function printBytes(bytes: Buffer): Print {
  const rarity = bytes.length > 256 * 1024 ? 22 : 26;
  let [rolling, hash, start] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    rolling = ((rolling << 1) + Math.imul(byte + 1, 0x9e3779b1)) | 0;
    hash = Math.imul(hash ^ byte, 0x01000193);
    if (rolling >>> rarity !== 0 || at - start < 16) continue;
    printer.clause(hash, hash, 12);
    [hash, start] = [0, at];
  }
  return printer.finish();
}

/** Letters of Cyrillic, Greek and Arabic, and the Latin or Persian ones that look the same. */
const [LOOK_ALIKES, PLAIN] = ['аеорсухіѕјԁһкмнтвαοινρκτυيك', 'aeopcyxisjdhkmhtbaoivpktuیک'];

/** A word as a reader sees it. */
const asSeen = (word: string) =>
  /[^ -~]/.test(word)
    ? word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[\p{M}\p{Cf}]/gu, '')
        .replace(/[^ -~]/g, (letter) => PLAIN[LOOK_ALIKES.indexOf(letter)] ?? letter)
    : word.toLowerCase();

/** Letters that are written as `&#101;` become themselves, and are padded with what nobody sees so that nothing moves. */
const withoutEntities = (text: string) =>
  text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|shy|zwn?j|ZeroWidthSpace);/gi, (entity, code?: string) =>
    (code ? String.fromCodePoint(Number(`0${code}`)) : '').padEnd(entity.length, '\u200b'),
  );

const wordsIn = (text: string) => withoutEntities(text).matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}\p{Cf}]*/gu);
const hashWord = (word: string) => mix(hashText(asSeen(word)), 0);

/** Calls back with the hash of each word, and where it starts and ends. */
export function eachWord(text: string, visit: (hash: number, from: number, to: number) => void): void {
  for (const { 0: word, index } of wordsIn(text)) visit(hashWord(word), index, index + word.length);
}

/** Prose and data are their words, whatever the spacing. */
export function printWords(text: string): Print {
  let [hash, count, start] = [0, 0, 0];
  for (const { 0: word, index } of wordsIn(text)) {
    const one = hashWord(word);
    if (count++ === 0) start = index;
    hash = mix(hash, one);
    if ((count < 3 || one % 3 !== 0) && count < 12) continue;
    printer.clause(hash, hash, count, start, index + word.length);
    hash = count = 0;
  }
  if (count > 0) printer.clause(hash, hash, count, start, text.trimEnd().length);
  return printer.finish();
}
