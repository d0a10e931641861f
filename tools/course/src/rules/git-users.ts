import { groupBy } from '../lists.ts';
import type { ClassFacts, Effort, Entry, Usage, WorkMap } from '../model.ts';
import { ENOUGH_LINES } from '../read/git/effort.ts';
import { isPicture, isSound } from '../uses/sources.ts';
import { type Docket, findingOn } from './docket.ts';

/**
 * Gives a function that says how many of a commit's lines are work that counts in a version. Lines that were changed
 * since are taken to have been like those that are left.
 */
function workMeter({ whole, spare, ...marks }: WorkMap) {
  const [working, idle] = [new Set(marks.working), new Set(marks.idle)];
  const isArt = (path: string) => isPicture(path) || isSound(path);
  return ({ lines, paths, added = lines, kept = new Set() }: Effort): number => {
    const files = paths.filter((path) => !spare.includes(path));
    // A picture may have been renamed.
    if (files.some((path) => whole.includes(path) || (isArt(path) && whole.some(isArt)))) return lines;
    const real = [...kept].filter((mark) => working.has(mark)).length;
    const empty = [...kept].filter((mark) => !working.has(mark) && idle.has(mark)).length;
    return Math.min(lines, files.length > 0 && real >= empty ? added - empty : real);
  };
}

/** Gives a function that says whether a member used git in a submission, once the teacher's verdicts are heard. */
export function gitUsers({ course, submissions }: ClassFacts, usage: Usage, docket: Docket) {
  const vouchedFor = new Set(
    submissions.filter(
      ({ name, gitDoubt }) =>
        gitDoubt && docket.raise(findingOn(gitDoubt.rule, name, gitDoubt.params)) === 'dismiss',
    ),
  );
  function isThin(id: string, entry: Entry): boolean {
    const [histories, map] = [entry.efforts?.get(id), usage.own.get(entry)?.map];
    if (!histories || !map) return false;
    const linesOf = workMeter(map);
    return histories.every((efforts) => efforts.reduce((sum, one) => sum + linesOf(one), 0) < ENOUGH_LINES);
  }
  const denied = new Set<string>();
  const keyOf = (student: string, { level }: Entry) => `${student} ${level.id}`;
  // Git gives its points once in a level, so real commits in one package there are enough.
  const levels = groupBy(course.points.git > 0 ? submissions : [], (entry) => keyOf(entry.team, entry));
  for (const entries of levels.values()) {
    const workIn = (id: string) => entries.filter(({ committers }) => committers.includes(id));
    const thin = [...new Set(entries.flatMap(({ committers }) => committers))].filter((id) =>
      workIn(id).every((entry) => isThin(id, entry)),
    );
    for (const [entry, ids] of groupBy(thin, (id) => workIn(id)[0] as Entry)) {
      const key = ids.every((id) => entry.coAuthors?.includes(id)) ? 'only-co-author' : 'thin-commits';
      const params = { students: ids.join(', '), least: ENOUGH_LINES };
      if (docket.raise(findingOn('thin-commits', entry.name, params, key)) === 'confirm')
        for (const id of ids) denied.add(keyOf(id, entry));
    }
  }
  return (student: string, entry: Entry): boolean =>
    (entry.committers.includes(student) || vouchedFor.has(entry)) && !denied.has(keyOf(student, entry));
}
