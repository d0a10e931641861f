import { createTranslator, type Params, type Text } from '@manyhands/core';
import type { Course, Evidence, Finding, Language, Ruling, Warning } from '../model.ts';
import { writeMoment } from '../read/dates.ts';
import type { Line } from '../rules/points.ts';
import { en } from './messages/en.ts';
import { fa } from './messages/fa.ts';
import { he } from './messages/he.ts';

export interface ReportOptions {
  /** The course's own `language` by default. */
  language?: Language;
}

/** Puts the results into sentences, the same ones for every form of report. */
export function createWords(course: Course, { language = course.language }: ReportOptions = {}) {
  const translate = createTranslator(language, { en, fa, he });
  const say = (key: string, params?: Params) => translate({ key, params });
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 12, useGrouping: false });
  const number = (value: number) => numbers.format(value);

  return {
    language,
    say,
    number,
    grade: new Intl.NumberFormat(language, { minimumFractionDigits: 2, useGrouping: false }).format,
    text: (text: Text) => translate(text),
    /** A sentence, and apart from it the English detail that would tangle with another language. */
    apart(text: Text): [sentence: string, detail?: string] {
      if (language === 'en' || typeof text === 'string' || !text.params?.reason) return [translate(text)];
      return [say(text.key, { ...text.params, reason: '' }), String(text.params.reason)];
    },
    warning: ({ code, params }: Warning) => say(code, params),
    verdict: ({ ruling }: Finding) => ruling && say(ruling.action, { reason: ruling.reason }),
    evidence({ kind, package: name, path, line = 0, sides }: Evidence): string {
      const copy = sides && {
        of: sides.original.package,
        original: sides.original.path,
        percent: sides.percent,
      };
      return say(`evidence.${kind}`, { package: name, path, line, ...copy });
    },
    line: ({ rule, state, package: name = '', other = '', level = '', reason = '' }: Line) =>
      say(state ? `line.${rule}.${state}` : `line.${rule}`, { package: name, other, level, reason }),
    /** How a line's points come about, where that is not plain. */
    working({ base, factor, heldBy }: Line): string[] {
      const worth = number(Number((base * factor).toFixed(12)));
      return [
        ...(factor === 1 || base === 0
          ? []
          : [say('line.pair', { base: number(base), factor: number(factor) })]),
        ...(heldBy.length === 0 ? [] : [say('line.held', { points: worth, rules: heldBy.join(', ') })]),
      ];
    },
    /** Verdicts are shown with their findings instead. */
    grant(ruling: Ruling): string[] {
      const { action, reason } = ruling;
      if (action === 'add')
        return [say(action, { points: number(ruling.points), student: ruling.student, reason })];
      if (action !== 'extend') return [];
      return [
        say(action, {
          level: ruling.level,
          team: ruling.team,
          time: writeMoment(ruling.until, course, true),
          reason,
        }),
      ];
    },
  };
}

export type Words = ReturnType<typeof createWords>;
