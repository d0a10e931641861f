import type { Student } from '../model.ts';
import type { Source } from '../uses/sources.ts';
import { Aligner } from './align.ts';
import { judge, measure } from './likeness.ts';
import { PictureIndex } from './pictures/index.ts';
import { hashAll, type Print } from './print.ts';
import { PrintIndex } from './print-index.ts';
import { isSamePicture, type Starter } from './starter.ts';

/** What a file has of the samples: all of a picture, or the marked clauses of code. */
export type Sampled = Map<Source, { marks: Uint8Array; starters: Int32Array[] } | 'whole'>;

interface Script {
  name: string;
  print: Print;
}

/** A short file is never a sure copy once it is renamed and edited, so this much of it will do. */
const NEARLY_ALL = 0.85;
/** Pasted into a skeleton, a sample loses what the skeleton has already, but this much is left, with its own names. */
const PASTED = 110;
/** Beside a file that is a sample's, this much of another file of that sample is no accident. */
const BESIDE_A_COPY = 0.5;

/** The roster of the sample class says so in every name, and only the teacher writes a roster. */
export const isSample = ({ name }: Student): boolean => name.endsWith('(sample)');

/** Knows the kit's sample class. Its work counts as anyone's does, so this only looks, and takes no weight off. */
export function sampleFinder(samples: Starter[]) {
  const scripts: Script[] = [];
  const index = new PrintIndex<Script>();
  const pictures = new PictureIndex<true>();
  const [hashes, drawings] = [new Set<string>(), new Set<number>()];
  for (const { sample: name = '', hash, print, look } of samples) {
    if (look) {
      hashes.add(hash);
      pictures.add(look, true);
      if (print?.length) drawings.add(hashAll(print.detail));
    } else if (print) scripts.push({ name, print });
  }
  for (const script of scripts) index.add(script);

  const isSamplePicture = ({ file, print, look }: Source) =>
    hashes.has(file.hash) ||
    drawings.has(hashAll(print.detail)) ||
    (look !== undefined && pictures.search(look).some(isSamePicture));

  function findCode(sources: Source[]): Sampled {
    const compare = ({ print }: Source, script: Script) =>
      measure(script.print, print, new Aligner(print).align(script.print));
    const isTaken = (source: Source, script: Script) => {
      const likeness = compare(source, script);
      const certainty = judge(likeness, true);
      return (
        certainty === 'sure' ||
        (certainty && likeness.ofOriginal >= NEARLY_ALL) ||
        (certainty && likeness.weight >= PASTED && likeness.sameNames >= 0.9)
      );
    };
    const taken = new Set<string>();
    for (const source of sources)
      for (const script of index.search(source.print))
        if (!taken.has(script.name) && isTaken(source, script)) taken.add(script.name);

    const sampled: Sampled = new Map();
    for (const source of taken.size > 0 ? sources : []) {
      const found = { marks: new Uint8Array(source.print.length), starters: [] as Int32Array[] };
      for (const script of scripts.filter(({ name }) => taken.has(name))) {
        // A file of a line or two is too short to align.
        if (hashAll(script.print.shape) === hashAll(source.print.shape)) {
          found.starters.push(script.print.marks);
          found.marks.fill(1);
          continue;
        }
        const likeness = compare(source, script);
        if (!judge(likeness, true) && Math.max(likeness.ofOriginal, likeness.ofCopy) < BESIDE_A_COPY)
          continue;
        found.starters.push(script.print.marks);
        for (const [, clause] of likeness.runs.flat()) found.marks[clause] = 1;
      }
      if (found.starters.length > 0) sampled.set(source, found);
    }
    return sampled;
  }

  /** What a package has of the samples, in the files that are its work. */
  return (kind: string, work: Source[]): Sampled => {
    if (samples.length === 0 || kind === 'tutorial') return new Map();
    return kind === 'art'
      ? new Map(work.filter(isSamplePicture).map((source) => [source, 'whole']))
      : findCode(work.filter(({ medium }) => medium === 'code'));
  };
}

/** A file as it would be if the samples were starter code, unless nothing would be left of it. */
export function withoutSamples(source: Source, sampled: Sampled): Source | undefined {
  const found = sampled.get(source);
  if (!found) return source;
  if (found === 'whole') return;
  return {
    ...source,
    given: found.marks.map((mark, clause) => mark | (source.given?.[clause] ?? 0)),
    fromStarter: true,
    starters: [...(source.starters ?? []), ...found.starters],
  };
}
