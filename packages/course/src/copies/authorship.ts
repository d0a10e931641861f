import { compare } from '../lists.ts';
import type { Submission } from '../read/submissions.ts';
import type { Upload } from '../read/uploads.ts';
import { readSources } from '../uses/sources.ts';
import { compareFiles, type Match, type Work } from './library.ts';
import { judge } from './likeness.ts';

const firstReceived = ({ receipts }: Submission) => receipts[0]?.time ?? Infinity;

/** Those who can be authors come before those who can have copied them. */
export const inAuthorOrder = (a: Submission, b: Submission): number =>
  a.level.rank - b.level.rank || firstReceived(a) - firstReceived(b) || compare(a.name, b.name);

function contains(version: Upload, { source, owner }: Work, shared: Work): boolean {
  if (version === owner.upload || version.files.some(({ hash }) => hash === source.hash)) return true;
  const wanted = { ...shared.print, weight: shared.print.size };
  return readSources(version).some(({ print }) => judge(compareFiles(wanted, print), true));
}

/** The earliest that a team can have handed the work in, and the time by which it surely had. */
function arrival(work: Work, shared: Work): { from: number; by: number } {
  const { receipts, versions, received = Infinity } = work.owner;
  const history = receipts.map((receipt) => {
    const upload = versions.find(({ manifest }) => manifest.version === receipt.version);
    // Of a version that was handed in twice, the files at hand prove nothing about the first time.
    const isLast = receipts.findLast(({ version }) => version === receipt.version) === receipt;
    return { time: receipt.time, has: upload && isLast ? contains(upload, work, shared) : undefined };
  });
  const by = history.find(({ has }) => has)?.time ?? received;
  return { from: history.find(({ has }) => has !== false)?.time ?? -Infinity, by };
}

/** Whether the receipts show that the supposed copy was handed in first. */
export const predates = ({ copy, original }: Match): boolean =>
  firstReceived(copy.owner) < (original.owner.receipts.at(-1)?.time ?? -Infinity) &&
  arrival(copy, original).by < arrival(original, original).from;

/**
 * Who had it first. Publishing a newer version does not make an author the copier, and an early
 * empty version does not make a copier the author: where the versions at hand cannot tell, nobody is named.
 */
export function authorOf({ copy, original }: Match): Work | undefined {
  if (original.owner.level.rank < copy.owner.level.rank) return original;
  const [theirs, ours] = [arrival(original, original), arrival(copy, original)];
  if (theirs.by < ours.from) return original;
  if (ours.by < theirs.from) return copy;
}

/** Of an original and its rivals, those that a copy may have come from. */
export function claimants({ copy, original }: Match, dependencies: Set<string>): Work[] {
  const hasIt = ({ source, print }: Work) =>
    source.hash === copy.source.hash ||
    judge(compareFiles({ ...print, weight: print.size }, copy.print), true) === 'sure';
  const all = [original, ...original.rivals.filter(hasIt)];
  const hints = [
    all.filter(({ owner }) => owner.team === copy.owner.team),
    all.filter(({ owner }) => dependencies.has(owner.name)),
    all.filter(({ source }) => source.hash === copy.source.hash),
  ];
  return hints.find((some) => some.length > 0) ?? all;
}
