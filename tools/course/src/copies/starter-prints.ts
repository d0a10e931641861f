import { createFileReader } from '../read/files.ts';
import { diskFolder } from '../read/tree.ts';
import { hashesOfPage } from './manual.ts';
import { keepRows, prepareRows, type Rows } from './pictures/index.ts';
import { printOver } from './print.ts';
import { lookAtStarter, printStarter, type Starter } from './starter.ts';

type Packed = {
  hash: string;
  clauses?: number;
  print?: string;
  look?: string;
  rows?: Rows;
  sound?: string;
  manual?: string;
};

const filesIn = (folders: string[]) =>
  folders.flatMap((folder) => createFileReader()(diskFolder(folder)).files);

const toLine = ({ hash, print, look, sound, manual }: Starter) =>
  `${JSON.stringify({
    hash,
    clauses: print?.length,
    print: print && Buffer.from(print.shape.buffer).toString('base64'),
    look: look && Buffer.from(look).toString('base64'),
    rows: look && prepareRows(look),
    sound: sound && Buffer.from(sound.buffer).toString('base64'),
    manual: manual && Buffer.from(manual.buffer).toString('base64'),
  } satisfies Packed)}\n`;

/** Reads folders of starter code ahead of time, for the `starterPrints` of this same version of `scoreClass`. */
export const printStarters = (folders: string[]): string =>
  filesIn(folders).map(printStarter).map(toLine).join('');

/** More for `starterPrints`, to add to what `printStarters` gives: how the pictures look, so that they are known when resized. */
export async function printStarterPictures(folders: string[]): Promise<string> {
  const starters = await Promise.all(filesIn(folders).map(lookAtStarter));
  return starters
    .filter(({ look }) => look)
    .map(toLine)
    .join('');
}

/** More for `starterPrints`: pages of Markdown whose words and examples anyone may take. */
export const printManual = (pages: string[]): string =>
  toLine({ hash: 'manual', manual: Int32Array.from(new Set(pages.flatMap(hashesOfPage))) });

const bytesOf = (packed: string) => new Uint8Array(Buffer.from(packed, 'base64'));
const numbersOf = (packed: string) => new Int32Array(bytesOf(packed).buffer);

export const unpackStarters = (prints: string): Starter[] =>
  prints
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const { hash, clauses = 0, print, look, rows = {}, sound, manual }: Packed = JSON.parse(line);
      return {
        hash,
        print: print ? printOver(numbersOf(print), clauses) : undefined,
        look: look ? keepRows(bytesOf(look), rows) : undefined,
        sound: sound ? numbersOf(sound) : undefined,
        manual: manual ? numbersOf(manual) : undefined,
      };
    });
