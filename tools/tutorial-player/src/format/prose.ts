import { TutorialError } from './error.ts';
import type { Prose } from './model.ts';
import { splitSections, withoutMarks } from './sections.ts';
import { idOf } from './text.ts';

const KINDS = ['hint', 'check', 'mistake', 'done'];

/** Reads a lesson's `en.md`, or the same in another language. */
export function readProse(file: string, text: string): Prose {
  const [opening, ...sections] = splitSections(file, text);
  const [first = '', ...rest] = opening.body.trimStart().split('\n');
  const title = /^\s*#(?!#)(.+)/.exec(withoutMarks(first))?.[1]?.trim();
  if (!title) throw new TutorialError(file, 1, 'Start with the title of the lesson: # My title');

  const prose: Prose = {
    title,
    explanation: rest.join('\n'),
    hints: [],
    checks: new Map(),
    mistakes: new Map(),
    done: '',
  };
  let explaining = true;
  for (const { kind, name, heading, line, body } of sections) {
    const refuse = (problem: string) => new TutorialError(file, line, problem);
    if (!KINDS.includes(kind)) {
      if (!explaining || kind === 'hints') {
        throw refuse(
          `"${heading}" is not a part of a lesson. Write ## Hint (once for each hint), ## Check: NAME, ## Mistake: NAME or ## Done, in English in every language.`,
        );
      }
      prose.explanation += `${heading}\n${body}`;
      continue;
    }
    explaining = false;
    const words = body.trim();
    if (!words) throw refuse(`There is nothing under "${heading}". Write its text on the next line.`);
    if (kind === 'hint') prose.hints.push(words);
    else if (kind === 'done') prose.done = words;
    else {
      const named = kind === 'check' ? prose.checks : prose.mistakes;
      if (!name) throw refuse(`Give it the name that code.md uses: ${heading.replace(':', '')}: NAME`);
      if (named.has(idOf(name))) throw refuse(`"${heading}" is here twice. Remove or rename one.`);
      named.set(idOf(name), words);
    }
  }
  prose.explanation = prose.explanation.trim();
  return prose;
}
