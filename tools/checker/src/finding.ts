import type { Code } from './messages/en.ts';
import type { Problem } from './report.ts';

/** A problem or a note before it has words. */
export type Finding = Omit<Problem, 'message' | 'code'> & { readonly code: Code };

export const finding = (code: Code, params?: Problem['params'], more?: Partial<Finding>): Finding => ({
  code,
  ...(params && { params }),
  ...more,
});

/** Ends a check, or one part of it, with a reason. */
export class Breach extends Error {
  readonly findings: Finding[];
  constructor(...findings: Finding[]) {
    super(findings.map(({ code }) => code).join(', '));
    this.findings = findings;
  }
}

export const shorten = (text: string, most = 160) => (text.length > most ? `${text.slice(0, most)}…` : text);
