import type { Submission } from '../read/submissions.ts';
import type { Source } from '../uses/sources.ts';
import { predates } from './authorship.ts';
import { shownCode } from './embedded.ts';
import { disown, type Library, type Match, type Work } from './library.ts';

/** Shelves the code that a package's Markdown shows. To quote an earlier author is not to copy, nor to become the author. */
export function shelveShown(
  library: Library,
  owner: Submission,
  sources: Source[],
  removeStarter: (source: Source) => boolean,
): void {
  const blocks = sources
    .flatMap(shownCode)
    .filter((source) => !removeStarter(source))
    .map((source): Work => ({ owner, source, print: source.print, rivals: [], shown: true }));
  for (const match of blocks.flatMap(library.find)) {
    if (!match.certainty) continue;
    if (match.original.shown) match.original.rivals.push(match.copy);
    disown(match, 1);
  }
  for (const block of blocks) {
    library.addExact(block);
    library.add(block);
  }
}

/**
 * Settles a match with shown code, unless it is a copy like any other. Such code is there to be
 * pasted: by anyone from a README, and by its followers from a tutorial.
 */
export function excuseShown(library: Library, match: Match, followed: Set<string>): boolean {
  const { copy, original, certainty, likeness } = match;
  if (!original.shown) return false;
  const invited = [original, ...original.rivals].some(
    ({ owner }) => owner.team === copy.owner.team || followed.has(owner.name),
  );
  if (!invited && predates(match)) {
    // It quotes this work, and does not teach it.
    if (certainty) disown(match, 0);
    if (!likeness) library.remove(original);
    return true;
  }
  if (!invited && original.owner.kind === 'tutorial') return false;
  if (certainty || (likeness?.sameNames ?? 1) >= 0.7) disown(match, 1);
  return true;
}

/** A file with next to nothing in it but a tutorial's code is not one's own. */
export const isWholeLesson = ({ original, certainty, likeness }: Match): boolean =>
  original.owner.kind === 'tutorial' && certainty === 'sure' && (likeness?.ofCopy ?? 1) >= 0.9;
