import { keyOf, type Memo } from '../../cache/memo.ts';
import { textOf } from '../../read/files.ts';
import { isScript } from '../../uses/roles.ts';
import type { Source } from '../../uses/sources.ts';
import { tokenize } from '../../uses/tokens.ts';
import type { Match } from '../library.ts';
import type { Print } from '../print.ts';
import { otherLogic } from './other-logic.ts';
import { logicOf } from './steps.ts';

const MAX_ORIGINAL = 200_000;
/** A minifier may have worked it out, from a constant. */
const SUM = /[\w)]\s*[-+*/%]\s*[\w(]/;

/** A minifier writes `true` as `!0`, which is no number. */
function numbersIn(code: string): number[] {
  const written = code.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  return [
    ...written.matchAll(
      /(?<![\w$!\\.]|void )(?:0[box][\da-f]+|(?:\d[\d_]*\.?\d*|\.\d+)(?:e-?\d+)?)(?![\w$])/gi,
    ),
  ].map(([number]) => Number(number.replaceAll('_', '')));
}

const numbersAt = (text: string, { from, to }: Print, clause: number) =>
  numbersIn(text.slice(from[clause], to[clause]));

/**
 * Whether a bundle has a statement of its original with other numbers in it, and nowhere as it was written. A minifier
 * joins sums, so only a clause with as many numbers is compared.
 */
function hasOtherNumbers(
  { copy, original, likeness }: Match,
  text: string,
  bundle: string,
  part: string,
): boolean {
  const details = new Set(copy.print.detail);
  const known = new Set(original.print.detail);
  const changed = (likeness?.runs.flat() ?? []).filter(
    ([i, j]) =>
      !details.has(original.print.detail[i] as number) && !known.has(copy.print.detail[j] as number),
  );
  if (changed.length === 0) return false;
  const [before, after] = [numbersIn(text), numbersIn(part)];
  const count = (numbers: number[], wanted: number) => numbers.filter((number) => number === wanted).length;
  return changed.some(([i, j]) => {
    const isReshaped = original.print.shape[i] !== copy.print.shape[j];
    if (isReshaped && SUM.test(text.slice(original.print.from[i], original.print.to[i]))) return false;
    const [was, is] = [numbersAt(text, original.print, i), numbersAt(bundle, copy.print, j)];
    const lost =
      was.length === is.length ? was.filter((number) => count(is, number) < count(was, number)) : [];
    // Two statements of one shape may have been taken for each other, and then no number is new or gone.
    const isNew = is.some((number) => !before.includes(number));
    return lost.some((number) => isNew || count(after, number) < count(before, number));
  });
}

/** The statements of a bundle that may be the original's: those within its length of the longest run that was found. */
function partAround({ copy, likeness }: Match, { text = '', statements }: Source, length: number): string {
  const [longest] = (likeness?.runs ?? []).toSorted((a, b) => b.length - a.length);
  const middle = copy.print.from[longest?.[longest.length >> 1]?.[1] ?? 0] ?? 0;
  return text.slice(
    statements.findLast((start) => start < middle - 1.5 * length) ?? 0,
    statements.find((start) => start > middle + 1.5 * length),
  );
}

function differs(match: Match, bundle: Source): boolean {
  const { file, path } = match.original;
  const text = textOf(file) ?? '';
  const part = partAround(match, bundle, text.length);
  if (hasOtherNumbers(match, text, bundle.text ?? '', part)) return true;
  if (file.size > MAX_ORIGINAL || !isScript(path) || !isScript(bundle.path)) return false;
  const isAsWritten = !/[\w)](&&|\|\||[=!]==)[\w(!]/.test(part);
  const { steps } = logicOf(tokenize(bundle.path, part), isAsWritten, true);
  return otherLogic(logicOf(tokenize(path, text), isAsWritten), steps).length > 0;
}

/** Whether a bundle differs from the original in a way that bundling does not explain. */
export function seemsEdited(match: Match, bundle: Source, memo: Memo): boolean {
  const { copy, original, likeness } = match;
  if (!likeness) return false;
  const sides = [copy, original].map(({ file, path, medium }) => [
    file.hash,
    file.size,
    file.path,
    path,
    medium,
  ]);
  return memo.recall(keyOf('edited', sides, likeness.runs), () => differs(match, bundle));
}
