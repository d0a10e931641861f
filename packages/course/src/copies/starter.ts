import { groupBy } from '../lists.ts';
import type { PackageFile } from '../read/files.ts';
import { readSource, type Source } from '../uses/sources.ts';
import { Aligner } from './align.ts';
import { decodePng } from './art-print.ts';
import { measure } from './likeness.ts';
import { hashText, mix } from './print.ts';
import { PrintIndex } from './print-index.ts';

/** The same for two files that differ only in names, comments and layout. */
const outline = ({ print, imports }: Source) =>
  `${print.detail.reduce(mix, 0)} ${hashText(imports.map(({ specifier }) => specifier).join())}`;

/** An outline leaves out colours and plain rows. To change those is work, as it is to change a number in code. */
function looksTheSame(a: Source, b: Source): boolean {
  const bare = ({ text }: Source) => text?.replace(/<!--[^<>]*-->|\s+/g, '');
  if (a.text !== undefined) return bare(a) === bare(b);
  const [ours, theirs] = [decodePng(a.read()), decodePng(b.read())];
  return !!ours && !!theirs && ours.data.equals(theirs.data);
}

const TELLING_CLAUSE = 14;
const MAX_TRIED = 12;

/** Gives a function that takes the weight off a file's starter code, and says whether that is all there is. */
export function starterRemover(files: PackageFile[]): (source: Source) => boolean {
  const starters = files.map((file) => readSource(file, 'source'));
  const hashes = new Set(starters.map(({ hash }) => hash));
  const outlines = groupBy(
    starters.filter(({ print }) => print.length > 0),
    outline,
  );
  const index = new PrintIndex<Source>();
  const clauses = new Set<number>();
  for (const source of starters) {
    index.add(source);
    source.print.detail.forEach((detail, i) => {
      if ((source.print.size[i] as number) >= TELLING_CLAUSE) clauses.add(detail);
    });
  }

  return (source) => {
    const { print } = source;
    if (starters.length === 0) return false;
    const alike = outlines.get(outline(source)) ?? [];
    if (hashes.has(source.hash) || alike.length > 0) {
      print.weight.fill(0);
      return (
        hashes.has(source.hash) ||
        source.medium !== 'art' ||
        alike.some((starter) => looksTheSame(source, starter))
      );
    }
    let aligner: Aligner | undefined;
    for (const starter of index.search(print).slice(0, MAX_TRIED)) {
      aligner ??= new Aligner(print);
      const { runs, weight, ofOriginal } = measure(starter.print, print, aligner.align(starter.print));
      if (ofOriginal < 0.4 && weight < 100) continue;
      for (const [, j] of runs.flat()) print.weight[j] = 0;
    }
    print.detail.forEach((detail, j) => {
      if (clauses.has(detail)) print.weight[j] = 0;
    });
    return false;
  };
}
