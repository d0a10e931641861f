import type { Wording } from '@manyhands/languages';
import { messages } from '../messages/index.ts';
import type { Course, Language, Ruling, Warning } from '../model.ts';
import { createWords, type Words } from '../report/words.ts';

export const sayWarning = ({ code, params }: Warning): Wording => ({
  catalogue: messages,
  key: code,
  params,
});

/** Gives a function that says a ruling in one line, whether or not its finding is still there. */
export function sayRuling(course: Course, language: Language): (ruling: Ruling) => string {
  const words: Words = createWords(course, { language, forStudents: true });
  return (ruling) => {
    if (!('rule' in ruling)) return words.grant(ruling).join('');
    const about = [ruling.package, ruling.of, ruling.rule].filter(Boolean).join(' · ');
    return `${words.say(ruling.action, { reason: ruling.reason })} (\u2066${about}\u2069)`;
  };
}
