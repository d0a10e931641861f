import { finding } from './finding.ts';
import type { Note, Report } from './report.ts';
import { wordsFor } from './words.ts';

/** What a teacher has said of a function that the contract does not ask for. */
export interface ExtraAnswer {
  readonly action: 'approve' | 'refuse';
  readonly what: string;
  readonly name: string;
  /** Without it, the answer is for every package. */
  readonly package?: string;
  readonly reason: string;
}

const namesIn = ({ code, params }: Note) =>
  code === 'extra-functions' ? `${params?.names}`.split(', ') : [];

/** The extra functions of a package that still wait for the teacher. */
export const extrasOf = ({ notes }: Pick<Report, 'notes'>): string[] => notes.flatMap(namesIn);

/** Puts the teacher's answers in the place of the note that asks for them. The last answer to a question holds. */
export function withAnswers<Told extends Pick<Report, 'name' | 'notes'>>(
  report: Told,
  answers: readonly ExtraAnswer[],
  language = 'en',
): Told {
  const answerTo = (name: string) =>
    answers.findLast(
      (one) => one.what === 'function' && one.name === name && (one.package ?? report.name) === report.name,
    );
  const notes = report.notes.flatMap((note) => {
    const answered = namesIn(note).flatMap((name) => answerTo(name) ?? []);
    const waiting = namesIn(note).filter((name) => !answerTo(name));
    if (answered.length === 0) return note;
    return [
      ...answered.map(({ action, name, reason }) => finding(`extra-${action}d`, { name, reason })),
      ...(waiting.length > 0 ? [finding('extra-functions', { names: waiting.join(', ') })] : []),
    ].map(wordsFor(language));
  });
  return { ...report, notes };
}
