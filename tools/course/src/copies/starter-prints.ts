import { createFileReader } from '../read/files.ts';
import { factsOfManifest } from '../read/manifest.ts';
import { diskFolder } from '../read/tree.ts';
import { rolesOf } from '../uses/roles.ts';
import { readSource } from '../uses/sources.ts';
import { hashesOfPage } from './manual.ts';
import { keepRows, prepareRows, type Rows } from './pictures/index.ts';
import { printOver } from './print.ts';
import { lookAtStarter, printStarter, type Starter, starterRemover } from './starter.ts';

type Packed = {
  hash: string;
  clauses?: number;
  print?: string;
  look?: string;
  rows?: Rows;
  sound?: string;
  manual?: string;
  slots?: Starter['slots'];
  sample?: string;
};

const filesIn = (folders: string[]) =>
  folders.flatMap((folder) => createFileReader()(diskFolder(folder)).files);

const inBase64 = (rows: Rows): Rows =>
  Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [
      name,
      typeof row === 'string' ? row : Buffer.from(row.buffer).toString('base64'),
    ]),
  );

const toLine = ({ hash, print, look, sound, manual, slots, sample }: Starter) =>
  `${JSON.stringify({
    hash,
    clauses: print?.length,
    print: print && Buffer.from(print.shape.buffer).toString('base64'),
    look: look && Buffer.from(look).toString('base64'),
    rows: look && inBase64(prepareRows(look)),
    sound: sound && Buffer.from(sound.buffer).toString('base64'),
    manual: manual && Buffer.from(manual.buffer).toString('base64'),
    slots,
    sample,
  } satisfies Packed)}\n`;

/** Reads folders of starter code ahead of time, for the `starterPrints` of this same version of `scoreClass`. */
export const printStarters = (folders: string[]): string =>
  filesIn(folders).map(printStarter).map(toLine).join('');

/** More for `starterPrints`, to add to what `printStarters` gives: how the pictures look, so that they are known when resized. */
export async function printStarterPictures(folders: string[]): Promise<string> {
  const starters = await Promise.all(filesIn(folders).map((file) => lookAtStarter(file)));
  return starters
    .filter(({ look }) => look)
    .map(toLine)
    .join('');
}

/** More for `starterPrints`: pages of Markdown whose words and examples anyone may take. */
export const printManual = (pages: string[]): string =>
  toLine({ hash: 'manual', manual: Int32Array.from(new Set(pages.flatMap(hashesOfPage))) });

/** More for `starterPrints`: every art slot of the kit's games, by the game's id. */
export const printSlots = (slots: Record<string, string[]>): string => toLine({ hash: 'slots', slots });

/**
 * More for `starterPrints`: the code and pictures of sample packages, one in each folder. They count as work, but a
 * submission with little else is pointed out. What they have of the given starter code is left out.
 */
export async function printSamples(folders: string[], starterPrints = ''): Promise<string> {
  const starter = starterRemover(unpackStarters(starterPrints).filter(({ sample }) => !sample));
  const lines: string[] = [];
  for (const folder of folders) {
    const files = filesIn([folder]);
    const manifest = files.find(({ path }) => path === 'package.json');
    if (!manifest) continue;
    const sample = factsOfManifest(manifest.read()).name;
    const roles = rolesOf(files, '\0');
    for (const file of files.filter(({ path }) => roles.get(path) === 'source')) {
      const source = readSource(file, 'source');
      const { look } = await lookAtStarter(file);
      const isWork = look !== undefined || (source.medium === 'code' && source.print.length > 0);
      if (isWork && !starter.remove(source))
        lines.push(toLine({ hash: file.hash, print: source.print, look, sample }));
    }
  }
  return lines.join('');
}

const bytesOf = (packed: string) => new Uint8Array(Buffer.from(packed, 'base64'));
const numbersOf = (packed: string) => new Int32Array(bytesOf(packed).buffer);

export const unpackStarters = (prints: string): Starter[] =>
  prints
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const {
        hash,
        clauses = 0,
        print,
        look,
        rows = {},
        sound,
        manual,
        slots,
        sample,
      }: Packed = JSON.parse(line);
      return {
        hash,
        print: print ? printOver(numbersOf(print), clauses) : undefined,
        look: look ? keepRows(bytesOf(look), rows) : undefined,
        sound: sound ? numbersOf(sound) : undefined,
        manual: manual ? numbersOf(manual) : undefined,
        slots,
        sample,
      };
    });

/** The art slots of the kit's games, without unpacking all the rest. */
export function slotsIn(prints: string): Map<string, string[]> {
  const lines = [...prints.matchAll(/\{"hash":"slots",.*/g)].join('\n');
  return new Map(unpackStarters(lines).flatMap(({ slots = {} }) => Object.entries(slots)));
}
