import type { Wording } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { TutorialError } from './error.ts';
import type { Files } from './model.ts';
import type { Block } from './sections.ts';

const squeezed = (line: string) => line.replace(/\s+/g, '');

/**
 * Finds the block's `-` and unmarked lines in one of the files, whatever their spacing and blank lines,
 * and puts its `+` lines in place of the `-` ones. Gives the file that changed.
 */
export function applyDiff(file: string, block: Block, files: Files, what: Wording): Files {
  const refuse = (problem: Wording) => new TutorialError(file, block.line, problem);
  const steps = block.code.split('\n').filter(squeezed);
  const sought = steps.filter((step) => step[0] !== '+').map((step) => squeezed(step.replace(/^-/, '')));
  const wanted = sought.filter(Boolean);
  if (!steps.some((step) => /^[+-]/.test(step))) {
    throw refuse(phrase('fault.empty-diff'));
  }
  if (!wanted.length) throw refuse(phrase('fault.diff-where'));

  const places = Object.entries(files).flatMap(([name, text]) => {
    const lines = text.split('\n');
    const filled = lines.flatMap((line, at) => (squeezed(line) ? { at, text: squeezed(line) } : []));
    return filled
      .filter((_, start) => wanted.every((line, offset) => filled[start + offset]?.text === line))
      .map(({ at }) => ({ name, lines, at }));
  });
  const [place] = places;
  if (!place) throw refuse(phrase('fault.diff-not-found', { what }));
  if (places.length > 1) {
    throw refuse(phrase('fault.diff-twice', { what, count: places.length }));
  }

  const { name, lines } = place;
  let { at } = place;
  // People write both "+ code" and "+code". An odd indent on every line tells the first.
  const marked = steps.filter((step) => step[0] === '+' && squeezed(step) !== '+');
  const mark = marked.every((step) => step.slice(1).search(/\S/) % 2 === 1) ? 2 : 1;
  for (const step of steps) {
    if (step[0] === '+') lines.splice(at++, 0, step.slice(mark));
    else if (squeezed(step) !== '-') {
      while (!squeezed(lines[at] ?? 'end')) at++;
      if (step[0] === '-') lines.splice(at, 1);
      else at++;
    }
  }
  return { [name]: lines.join('\n') };
}
