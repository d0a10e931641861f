import { digestOf, keyOf } from '../cache/memo.ts';
import { withoutSamples } from '../copies/samples.ts';
import type { StarterRemover } from '../copies/starter.ts';
import type { OwnWork } from '../model.ts';
import type { Version } from '../read/versions.ts';
import { otherKindOf, wrapsKitEngine } from './contracts.ts';
import { readLessons } from './lessons.ts';
import { type Copied, findOwnWork, hasOriginal, hiddenWork, unnamedArt } from './own-work.ts';
import { type Exports, exportsOf } from './passed-on.ts';
import { MAX_COMPARED_BYTES, type Source } from './sources.ts';
import type { Reading } from './stored-reading.ts';
import { markExtras } from './unasked.ts';
import { mapWork } from './work-map.ts';

export interface Weighed {
  own: OwnWork;
  exports?: Exports;
  /** The path of a build that is all there is to see of the work. */
  onlyBuilt?: string;
}

/** Stands for all that comparing a version with the class adds to its reading. */
export const keyOfComparison = ({ all, drawn }: Reading, copied: Copied): string =>
  keyOf(
    [...all, ...drawn].map((source) => [
      source.fromStarter,
      source.given && digestOf(source.given),
      source.quoted && digestOf(source.quoted),
      copied.get(source)?.map(digestOf),
    ]),
  );

/**
 * What a version has of its own, once it has been compared. Of one that does not count, only the amount is wanted.
 * With `isMapped`, it also says which lines are work, for a pair's commits.
 */
export function weighWork(
  { kind, upload: { manifest } }: Version,
  { isCounted, isMapped }: { isCounted: boolean; isMapped: boolean },
  { all, sources, drawn, sampled, buildOnly }: Reading,
  copied: Copied,
  starter: StarterRemover,
): Weighed {
  const extras = isCounted ? markExtras(manifest, all, sources) : [];
  const own = findOwnWork(kind, sources, drawn, copied, buildOnly, starter);
  if (!isCounted) return { own };
  const exports = kind !== 'app' && kind !== 'tutorial' ? exportsOf(manifest, all) : undefined;
  own.extras = extras;
  const kept = new Set(sources);
  const wholes = all.filter((source) => source.loaded && source.role === 'source' && !kept.has(source));
  own.starter = wholes.reduce((sum, { statements }) => sum + statements.length, 0);
  const isUncopied = (source: Source) => !copied.has(source);
  own.otherKind = otherKindOf(manifest, all, sources.filter(isUncopied), all.filter(isUncopied), exports);
  own.wrapsKit = wrapsKitEngine(kind, all, exports);
  if (kind === 'tutorial') own.lessons = readLessons(manifest.topic ?? '', all, sources, own);
  const hidden =
    own.unread && !hasOriginal({ ...own, unread: false })
      ? hiddenWork(sources, buildOnly).find(({ file }) => file.size <= MAX_COMPARED_BYTES)
      : undefined;
  if (sampled.size > 0) {
    const stillCopied = new Map(copied);
    const left = (some: Source[]) =>
      some.flatMap((source) => {
        const rest = withoutSamples(source, sampled);
        const spans = copied.get(source);
        if (rest && spans) stillCopied.set(rest, spans);
        return rest ?? [];
      });
    own.besideSamples = findOwnWork(kind, left(sources), left(drawn), stillCopied, buildOnly, starter);
    own.besideSamples.starter = own.starter;
  }
  const unnamed = kind === 'art' ? unnamedArt(all) : undefined;
  for (const file of [...own.files, ...(own.besideSamples?.files ?? [])])
    if (unnamed?.has(file.path)) Object.assign(file, { idle: file.amount, borrowed: 0 });
  if (isMapped) own.map = mapWork(kind, all, sources, own, buildOnly);
  return { own, exports, onlyBuilt: hidden?.path };
}
