import { groupBy } from '../lists.ts';
import { hasOtherRows, isTwin, type Match, type Work } from './library.ts';
import { totalWeight } from './print.ts';

/** Small files that are all nearly whole, and weigh this much together, are as sure as one long one. */
const SURE_TOGETHER = 220;

function isWhole(match: Match): boolean {
  const { likeness } = match;
  if (!likeness) return isTwin(match);
  return (
    !hasOtherRows(match.original, match.copy.print) &&
    likeness.steadyNames >= 0.85 &&
    likeness.weight >= 20 &&
    Math.max(likeness.ofOriginal, likeness.ofCopy) >= 0.9
  );
}

function sameShapes(a: Work, b: Work): boolean {
  const shapes = new Set(b.print.shape);
  const shared = a.print.shape.filter((shape) => shapes.has(shape)).length;
  return shared > 0 && shared >= 0.7 * Math.max(a.print.length, b.print.length);
}

/** In a folder that was copied whole, a changed settings file is an edit, however short. */
function editedSiblings(sure: Match[], ours: Work[], theirs: Work[]): Match[] {
  const folders = sure
    .filter(({ copy, original }) => original.medium === 'code' && copy.path.endsWith(`/${original.path}`))
    .map(({ copy, original }) => copy.path.slice(0, -original.path.length));
  const unexplained = new Map(ours.map((work) => [work.path, work]));
  for (const { copy } of sure) unexplained.delete(copy.path);
  return [...new Set(folders)].flatMap((folder) =>
    theirs.flatMap((original): Match[] => {
      const copy = unexplained.get(folder + original.path);
      return copy && sameShapes(original, copy) ? [{ copy, original, certainty: 'sure' }] : [];
    }),
  );
}

/** Judges one submission's matches package by package, since files too small to tell alone can tell together. */
export function judgeTogether(matches: Match[], ours: Work[], worksOf: (name: string) => Work[]): Match[] {
  return [...groupBy(matches, ({ original }) => original.version.name)].flatMap(([name, group]) => {
    const whole = group.filter(isWhole);
    const weights = new Map(
      whole.map(({ original, likeness }) => [original, likeness?.weight ?? totalWeight(original.print)]),
    );
    const together = [...weights.values()].reduce((total, weight) => total + weight, 0) >= SURE_TOGETHER;
    const anySure = together || group.some(({ certainty }) => certainty === 'sure');
    const judged = group.map((match): Match => {
      const isSame = isTwin(match) && totalWeight(match.original.print) > 0;
      // A small look-alike never turns an unmodified use into an edited one.
      const amongEdits =
        together && isWhole(match) && whole.some(({ likeness }) => likeness && likeness.weight >= 45);
      return (isSame && anySure) || amongEdits ? { ...match, certainty: 'sure' } : match;
    });
    const sure = judged.filter(({ certainty }) => certainty === 'sure');
    const siblings = editedSiblings(sure, ours, worksOf(name));
    return [
      ...judged.filter((match) => match.certainty && !siblings.some(({ copy }) => copy === match.copy)),
      ...siblings,
    ];
  });
}
