import { readContents } from '../read/files.ts';
import { diskFolder } from '../read/tree.ts';
import { printOver } from './print.ts';
import { readStarter, type Starter } from './starter.ts';

type Packed = Omit<Starter, 'print'> & { clauses: number; print: string };

/** Reads folders of starter code ahead of time, for the `starterPrints` of this same version of `scoreClass`. */
export function printStarters(folders: string[]): string {
  const files = folders.flatMap((folder) => readContents(diskFolder(folder)).files);
  const packed = files.map(readStarter).map(
    ({ print, ...rest }): Packed => ({
      ...rest,
      clauses: print.length,
      print: Buffer.from(print.shape.buffer).toString('base64'),
    }),
  );
  return JSON.stringify(packed);
}

export const unpackStarters = (prints: string): Starter[] =>
  (JSON.parse(prints) as Packed[]).map(({ hash, outline, look, clauses, print }) => ({
    hash,
    outline,
    look,
    print: printOver(new Int32Array(new Uint8Array(Buffer.from(print, 'base64')).buffer), clauses),
  }));
