import type { Wording } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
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
  if (!title) throw new TutorialError(file, 1, phrase('fault.no-title'));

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
    const refuse = (problem: Wording) => new TutorialError(file, line, problem);
    if (!KINDS.includes(kind)) {
      if (!explaining || kind === 'hints') {
        throw refuse(phrase('fault.unknown-part', { heading }));
      }
      prose.explanation += `${heading}\n${body}`;
      continue;
    }
    explaining = false;
    const words = body.trim();
    if (!words) throw refuse(phrase('fault.empty-part', { heading }));
    if (kind === 'hint') prose.hints.push(words);
    else if (kind === 'done') prose.done = words;
    else {
      const named = kind === 'check' ? prose.checks : prose.mistakes;
      if (!name) throw refuse(phrase('fault.unnamed-part', { heading: heading.replace(':', '') }));
      if (named.has(idOf(name))) throw refuse(phrase('fault.part-twice', { heading }));
      named.set(idOf(name), words);
    }
  }
  prose.explanation = prose.explanation.trim();
  return prose;
}
