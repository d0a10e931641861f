// Classmates who answer one task write alike, so it takes more to be sure that one has copied the other.

import { isKind } from '@manyhands/package-format';
import { groupBy } from '../lists.ts';
import { isTwin, type Match } from './library.ts';
import { totalWeight } from './print.ts';

/** Two honest answers of this size can be alike all through. It is about 18 lines of code. */
const TINY_ANSWER = 150;
/** Longer ones can share this much. */
const SHORT_ANSWER = 220;
/** A skeleton gives the names, and its steps give the order, so two who fill it in can share this much. */
const LED_ANSWER = 450;
const NEARLY_ALL = 0.85;

/** A teacher's own kind may be so small that the level above writes one for itself. */
const mayAnswerOneTask = ({ copy, original }: Match) =>
  original.medium === 'code' &&
  (original.version.level.rank >= copy.version.level.rank || !isKind(original.version.kind));

const weightOf = ({ likeness, original }: Match) => likeness?.weight ?? totalWeight(original.print);

function isTelling(matches: Match[]): boolean {
  if (matches.some(isTwin)) return true;
  const weight = matches.reduce((sum, match) => sum + weightOf(match), 0);
  const isLed = matches.every(({ copy, original }) => copy.fromStarter && original.fromStarter);
  const isSameThroughout = ({ likeness }: Match) =>
    !likeness ||
    Math.min(likeness.ofOriginal, likeness.ofCopy) >= NEARLY_ALL ||
    likeness.longestVerbatim >= SHORT_ANSWER;
  if (matches.every(isSameThroughout)) return weight >= TINY_ANSWER;
  return weight >= (isLed ? LED_ANSWER : SHORT_ANSWER);
}

/** Leaves to the teacher the sure matches with a package that, all together, two honest answers could have. */
export function doubtLikeAnswers(matches: Match[]): Match[] {
  const sure = matches.filter((match) => match.certainty === 'sure' && mayAnswerOneTask(match));
  const doubted = new Set(
    [...groupBy(sure, ({ original }) => original.version.name).values()]
      .filter((all) => !isTelling(all))
      .flat(),
  );
  return matches.map((match) => (doubted.has(match) ? { ...match, certainty: 'possible' } : match));
}
