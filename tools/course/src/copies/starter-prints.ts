import { createFileReader } from '../read/files.ts';
import { diskFolder } from '../read/tree.ts';
import { printOver } from './print.ts';
import { lookAtStarter, printStarter, type Starter } from './starter.ts';

type Packed = { hash: string; clauses?: number; print?: string; look?: string };

const filesIn = (folders: string[]) =>
  folders.flatMap((folder) => createFileReader()(diskFolder(folder)).files);

const toLine = ({ hash, print, look }: Starter) =>
  `${JSON.stringify({
    hash,
    clauses: print?.length,
    print: print && Buffer.from(print.shape.buffer).toString('base64'),
    look: look && Buffer.from(look).toString('base64'),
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

const bytesOf = (packed: string) => new Uint8Array(Buffer.from(packed, 'base64'));

export const unpackStarters = (prints: string): Starter[] =>
  prints
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const { hash, clauses = 0, print, look }: Packed = JSON.parse(line);
      return {
        hash,
        print: print ? printOver(new Int32Array(bytesOf(print).buffer), clauses) : undefined,
        look: look ? bytesOf(look) : undefined,
      };
    });
