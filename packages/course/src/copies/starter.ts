import { hash as digest } from 'node:crypto';
import { groupBy } from '../lists.ts';
import type { PackageFile } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { Aligner } from './align.ts';
import { decodePng } from './art-print.ts';
import { HashTable } from './hash-table.ts';
import { measure } from './likeness.ts';
import { hashAll, hashText, type Print } from './print.ts';
import { PrintIndex } from './print-index.ts';

/** A template is filled in with its package's name, as `@sara/art`, `sara-art` and `@sara`. This takes them out. */
function printUnsigned(source: Source): Print {
  const { text = '', imports, medium, print } = source;
  if (medium === 'art' || medium === 'unread') return print;
  const ids = new Set(text.match(/@[\w.-]+\/[\w.-]+/g)?.map(asId));
  for (const { specifier } of imports) ids.delete(asId(specifier));
  if (ids.size === 0) return print;
  const unsigned = text.replace(/@[\w.-]+(\/[\w.-]+)?|[\w.-]+/g, (word) =>
    word.startsWith('@') || ids.has(word) ? 'name' : word,
  );
  return readSource({ ...source, text: unsigned }, 'source').print;
}

const asId = (specifier: string) => specifier.slice(1).split('/', 2).join('-');

/** The same for two files that differ only in names, comments and layout. */
const outline = (source: Source) =>
  `${hashAll(printUnsigned(source).detail)} ${hashText(source.imports.map(({ specifier }) => specifier).join())}`;

/** An outline leaves out colours and plain rows. To change those is work, as it is to change a number in code. */
function look({ text, read }: Source): string | undefined {
  const seen = text?.replace(/<!--[^<>]*-->|\s+/g, '') ?? decodePng(read())?.data;
  return seen && digest('sha256', seen, 'base64');
}

/** All that has to be remembered of a starter file. */
export interface Starter {
  hash: string;
  outline: string;
  look?: string;
  print: Print;
}

export function readStarter(file: PackageFile): Starter {
  const source = readSource(file, 'source');
  const { hash, print, medium } = source;
  return { hash, print, outline: outline(source), look: medium === 'art' ? look(source) : undefined };
}

const TELLING_CLAUSE = 14;
const MAX_TRIED = 12;

/** Gives a function that takes the weight off a file's starter code, and says whether that is all there is. */
export function starterRemover(starters: Starter[]): (source: Source) => boolean {
  const hashes = new Set(starters.map(({ hash }) => hash));
  const outlines = groupBy(
    starters.filter(({ print }) => print.length > 0),
    ({ outline }) => outline,
  );
  const shapes = new Set(starters.map(({ print }) => hashAll(print.shape)));
  const index = new PrintIndex<Starter>();
  const clauses = new HashTable();
  for (const starter of starters) {
    index.add(starter);
    const { length, size, detail } = starter.print;
    for (let i = 0; i < length; i++) {
      if ((size[i] as number) >= TELLING_CLAUSE) clauses.set(detail[i] as number, 1);
    }
  }

  return (source) => {
    const { print } = source;
    if (starters.length === 0) return false;
    // An outline may take a second parse, which code of another shape is spared.
    const mayBeAlike = source.medium !== 'code' || shapes.has(hashAll(print.shape));
    const alike = (mayBeAlike && outlines.get(outline(source))) || [];
    if (hashes.has(source.hash) || alike.length > 0) {
      print.weight.fill(0);
      if (hashes.has(source.hash) || source.medium !== 'art') return true;
      const seen = look(source);
      return seen !== undefined && alike.some((starter) => starter.look === seen);
    }
    let aligner: Aligner | undefined;
    for (const starter of index.search(print).slice(0, MAX_TRIED)) {
      aligner ??= new Aligner(print);
      const { runs, weight, ofOriginal } = measure(starter.print, print, aligner.align(starter.print));
      if (ofOriginal < 0.4 && weight < 100) continue;
      for (const [, j] of runs.flat()) print.weight[j] = 0;
    }
    for (let j = 0; j < print.length; j++) {
      if (clauses.get(print.detail[j] as number)) print.weight[j] = 0;
    }
    return false;
  };
}
