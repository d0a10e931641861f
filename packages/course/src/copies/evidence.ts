import type { Excerpt, Link } from '../model.ts';
import { lineFinder } from '../uses/tokens.ts';
import type { Pair } from './align.ts';
import { compareFiles, type Match, type Work } from './library.ts';

const PICTURE = /\.(png|gif|jpe?g|webp|svg)$/i;
const MAX_PICTURE_BYTES = 300_000;

function sharedLines({ source, print }: Work, runs: Pair[][], side: 0 | 1): [number, number][] {
  if (!source.text) return [];
  const lineAt = lineFinder(source.text);
  const lines: [number, number][] = [];
  for (const clause of runs
    .flat()
    .map((pair) => pair[side])
    .sort((a, b) => a - b)) {
    const [first, last] = [lineAt(print.from[clause] ?? 0), lineAt((print.to[clause] ?? 1) - 1)];
    const open = lines.at(-1);
    if (open && first <= open[1] + 1) open[1] = Math.max(open[1], last);
    else lines.push([first, last]);
  }
  return lines;
}

function excerpt(work: Work, runs: Pair[][], side: 0 | 1): Excerpt {
  const { path, text, size, read } = work.source;
  const type = size <= MAX_PICTURE_BYTES && PICTURE.exec(path)?.[1]?.toLowerCase().replace('svg', 'svg+xml');
  const picture = type ? `data:image/${type};base64,${read().toString('base64')}` : undefined;
  return { package: work.owner.name, path, text, picture, lines: () => sharedLines(work, runs, side) };
}

/** A file that is any version of the author's, byte for byte, is unmodified. */
export function linkFor({ copy, original, likeness }: Match, kind: 'copy' | 'possible-copy'): Link {
  const twin = [...original.owner.versions.flatMap(({ files }) => files), original.source].find(
    ({ hash }) => hash === copy.source.hash,
  );
  const { runs, ofOriginal } = twin
    ? { runs: [], ofOriginal: 1 }
    : (likeness ?? compareFiles({ ...original.print, weight: original.print.size }, copy.print));

  const shown = twin ? { ...original, source: { ...original.source, ...twin } } : original;
  const sides = {
    copy: excerpt(copy, runs, 1),
    original: excerpt(shown, runs, 0),
    percent: Math.floor(ofOriginal * 100),
  };
  return {
    user: copy.owner.name,
    used: original.owner.name,
    kind,
    state: twin ? 'unmodified' : 'edited',
    evidence: [
      { kind: twin ? 'identical' : 'similar', package: copy.owner.name, path: copy.source.path, sides },
    ],
  };
}
