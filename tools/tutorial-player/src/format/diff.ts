import { TutorialError } from './error.ts';
import type { Files } from './model.ts';
import type { Block } from './sections.ts';

const squeezed = (line: string) => line.replace(/\s+/g, '');

/**
 * Finds the block's `-` and unmarked lines in one of the files, whatever their spacing and blank lines,
 * and puts its `+` lines in place of the `-` ones. Gives the file that changed.
 */
export function applyDiff(file: string, block: Block, files: Files, what: string): Files {
  const refuse = (problem: string) => new TutorialError(file, block.line, problem);
  const steps = block.code.split('\n').filter(squeezed);
  const sought = steps.filter((step) => step[0] !== '+').map((step) => squeezed(step.replace(/^-/, '')));
  const wanted = sought.filter(Boolean);
  if (!steps.some((step) => /^[+-]/.test(step))) {
    throw refuse('This diff changes nothing. Start a line with - to remove it, or with + to add it.');
  }
  if (!wanted.length) throw refuse('Show where the new lines go: put the line before them above, with no +.');

  const places = Object.entries(files).flatMap(([name, text]) => {
    const lines = text.split('\n');
    const filled = lines.flatMap((line, at) => (squeezed(line) ? { at, text: squeezed(line) } : []));
    return filled
      .filter((_, start) => wanted.every((line, offset) => filled[start + offset]?.text === line))
      .map(({ at }) => ({ name, lines, at }));
  });
  const [place] = places;
  if (!place) throw refuse(`These lines are not in ${what}. Copy them from there, whole and in order.`);
  if (places.length > 1) {
    throw refuse(
      `These lines are in ${what} ${places.length} times. Add the line before them, with no - or +.`,
    );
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
