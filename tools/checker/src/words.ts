import { createTranslator } from '@manyhands/core';
import type { Values, Wording } from '@manyhands/languages';
import type { Finding } from './finding.ts';
import { messages } from './messages/index.ts';
import type { Problem, Report } from './report.ts';

export const translatorFor = (language: string) => createTranslator(language, messages);

export function wordsFor(language: string): (finding: Finding | Problem) => Problem {
  const translate = translatorFor(language);
  return ({ code, ...rest }) => ({ code, ...rest, message: translate({ key: code, params: rest.params }) });
}

/** The message of a fault from `prepareChecks`, to be said in any language. */
export const wordingOf = ({ code, params }: Problem): Wording => ({
  catalogue: messages,
  key: code,
  params: params as Values,
});

/** The same report with its messages in another language, so that one check serves every reader. */
export function translateReport(report: Report, language: string): Report {
  const words = wordsFor(language);
  return { ...report, problems: report.problems.map(words), notes: report.notes.map(words) };
}
