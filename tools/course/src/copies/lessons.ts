import { isClearlyBefore } from '../read/versions.ts';
import type { Source } from '../uses/sources.ts';
import { disown, type Library, type Match, type Work } from './library.ts';

/**
 * Shelves the code that a package shows its readers. To quote an earlier author is not to copy, nor to become the
 * author. Gives the quotations of other teams' source.
 */
export function shelveShown(library: Library, blocks: Work[]): Match[] {
  const quoted = blocks.flatMap(library.find).filter(({ certainty }) => certainty);
  for (const match of quoted) {
    match.original.shownBy?.push(match.copy.version);
    match.copy.resembles = match.certainty;
    disown(match);
  }
  for (const block of blocks) {
    library.addExact(block);
    library.add(block, true);
  }
  return quoted.filter(({ original, certainty }) => !original.shownBy && certainty === 'sure');
}

/** What a tutorial both shows and ships is shown code, so its files have no claim to it. */
export function leaveToLessons(works: Work[], blocks: Work[]): void {
  const shown = new Set(blocks.flatMap(({ print }) => [...print.detail]));
  for (const { print } of works)
    for (const [clause, detail] of print.detail.entries()) if (shown.has(detail)) print.weight[clause] = 0;
}

/** A file with next to nothing in it but a tutorial's code is not one's own. */
const WHOLE_LESSON = 0.9;
/** A file of fewer tokens may be like a lesson by chance. */
const TELLING_LESSON = 70;

/** A README's example is free to paste, but says nothing of the work of whoever pastes it. */
function markQuoted({ copy, certainty, likeness }: Match, source: Source): void {
  if (!certainty && likeness && Math.max(likeness.ofOriginal, likeness.ofCopy) < WHOLE_LESSON) return;
  source.quoted ??= new Uint8Array(copy.print.length);
  if (!likeness) source.quoted.fill(1);
  for (const [, clause] of likeness?.runs.flat() ?? []) source.quoted[clause] = 1;
}

/**
 * Settles a match with shown code, unless it is a copy like any other. Such code is there to be
 * pasted: by anyone from a README, and by its followers from a tutorial.
 */
export function excuseShown(match: Match, source: Source, followed: Set<string>): boolean {
  const { copy, original, certainty, likeness } = match;
  if (!original.shownBy) return false;
  const isInvited = [original.version, ...original.shownBy].some(({ name }) => followed.has(name));
  const isLesson = original.version.kind === 'tutorial';
  if (!isInvited && isLesson) return false;
  // A README that may have come later may be quoting this very file.
  const isPasted = certainty || (likeness?.sameNames ?? 1) >= 0.7;
  if (!isPasted || !(isInvited || isClearlyBefore(original.version, copy.version))) return true;
  disown(match);
  if (!isLesson) markQuoted(match, source);
  else {
    source.given ??= new Uint8Array(copy.print.length);
    if (!likeness) source.given.fill(1);
    for (const [, clause] of likeness?.runs.flat() ?? []) source.given[clause] = 1;
    const { given, print } = source;
    const sizeOf = (counts: (clause: number) => unknown) =>
      print.size.reduce((sum, size, clause) => sum + (counts(clause) ? size : 0), 0);
    copy.isLesson = sizeOf((clause) => given[clause]) >= WHOLE_LESSON * sizeOf(() => true);
    source.fromStarter ||= copy.isLesson && sizeOf(() => true) >= TELLING_LESSON;
  }
  return true;
}
