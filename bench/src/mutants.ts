// How many small changes to right code the lessons and the checker let through. It lists each one.
import { engineMutants, passesChecker } from './mutation/engines.ts';
import { lessonMutants, passesLesson } from './mutation/lessons.ts';
import { differenceOf } from './mutation/twins.ts';

const share = (caught: number, missed: number) =>
  `${caught} of ${caught + missed} (${((100 * caught) / (caught + missed)).toFixed(1)}%)`;

const lessons = await lessonMutants();
let passed = 0;
for (const mutant of lessons) {
  if (!(await passesLesson(mutant))) continue;
  passed++;
  console.log(`passes its lesson: ${mutant.name}`);
}
console.log(`The lessons fail ${share(lessons.length - passed, passed)}.\n`);

const counts = { failed: 0, results: 0, timing: 0, none: 0 };
for (const mutant of engineMutants('..')) {
  const verdict = (await passesChecker(mutant))
    ? await differenceOf(mutant.source, mutant.original)
    : 'failed';
  counts[verdict]++;
  if (verdict !== 'failed') console.log(`passes the checker, difference ${verdict}: ${mutant.name}`);
}
const { failed, results, timing, none } = counts;
console.log(
  `The checker fails ${share(failed, results + timing)}. ${none} more behave as their originals do.`,
);
console.log(`Of those that it lets through, ${timing} differ only in timing, and ${results} in results.`);
