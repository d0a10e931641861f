import { createTranslator, type Params, type Text } from '@manyhands/core';
import { manifestMessages } from '@manyhands/package-format';
import { messages } from '../messages/index.ts';
import type { Course, Evidence, Finding, Language, Ruling, Warning } from '../model.ts';
import { writeMoment } from '../read/dates.ts';
import type { Scores } from '../rules/apply-rules.ts';
import type { Line } from '../rules/points.ts';
import { createNaming } from './naming.ts';

export interface ReportOptions {
  /** The course's own `language` by default. */
  language?: Language;
  /** Writes levels and times as the gallery does, and not as the teacher types them. */
  forStudents?: boolean;
}

/** Puts the results into sentences, the same ones for every form of report. */
export function createWords(course: Course, { language = course.language, forStudents }: ReportOptions = {}) {
  const translate = createTranslator(language, messages, manifestMessages);
  const { levelName, moment } = forStudents
    ? createNaming(course, language)
    : {
        levelName: (id: string) => id,
        moment: (time: number, end = false) => writeMoment(time, course, end),
      };

  function written(name: string, value: Params[string]): Params[string] {
    if (/^(time|opens|closes)$/.test(name)) return moment(Number(value), name === 'closes');
    if (/^(level|otherLevel|levels)$/.test(name)) return String(value).split('\n').map(levelName).join(', ');
    return value;
  }
  const say = (key: string, params: Params = {}) =>
    translate({
      key,
      params: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, written(name, value)])),
    });
  const text = (what: Text) => (typeof what === 'string' ? what : say(what.key, what.params));
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 6, useGrouping: false });
  const number = (value: number) => numbers.format(value);

  return {
    language,
    say,
    number,
    grade: new Intl.NumberFormat(language, { minimumFractionDigits: 2, useGrouping: false }).format,
    text,
    /** A sentence, and apart from it the English detail that would tangle with another language. */
    apart(what: Text): [sentence: string, detail?: string] {
      if (language === 'en' || typeof what === 'string' || typeof what.params?.reason !== 'string')
        return [text(what)];
      return [say(what.key, { ...what.params, reason: '' }), what.params.reason];
    },
    warning: ({ code, params }: Warning) => say(code, params),
    verdict: ({ ruling }: Finding) => ruling && say(ruling.action, { reason: ruling.reason }),
    evidence({ kind, package: name, version, path, line = 0, of = '', sides }: Evidence): string {
      const copy = sides && {
        of: `${sides.original.package} ${sides.original.version}`,
        original: sides.original.path,
        percent: sides.percent,
      };
      return say(`evidence.${kind}`, { package: `${name} ${version}`, path, line, of, ...copy });
    },
    line: ({ rule, state, asCoAuthor, package: name = '', other = '', level = '', reason = '' }: Line) =>
      say(asCoAuthor ? 'line.co-author' : state ? `line.${rule}.${state}` : `line.${rule}`, {
        package: name,
        other,
        level,
        reason,
      }),
    /** How a line's points come about, where that is not plain. */
    working({ base, factor, share, heldBy, upheld }: Line): string[] {
      const [counted, of] = share ?? [1, 1];
      const points = number((base * factor * counted) / of);
      return [
        share && say('line.share', { counted, of }),
        factor !== 1 &&
          base !== 0 &&
          say('line.pair', { base: number((base * counted) / of), factor: number(factor) }),
        heldBy.length > 0 && say(upheld ? 'line.upheld' : 'line.held', { points, rules: heldBy.join(', ') }),
      ].filter((note) => typeof note === 'string');
    },
    own: ({ own: { amount, unit } }: Scores['submissions'][number]) => say(`own.${unit}`, { amount }),
    /** What was scored of a submission, and how much of that is its team's own. */
    submission(entry: Scores['submissions'][number]): string {
      const { name, version, place, received: time } = entry;
      const scored = say(time === undefined ? 'counted' : 'counted-at', {
        package: name,
        version,
        place,
        ...(time !== undefined && { time }),
      });
      return `${scored}. ${this.own(entry)}`;
    },
    /** Verdicts are shown with their findings instead. */
    grant(ruling: Ruling): string[] {
      const { action, reason } = ruling;
      if (action === 'add')
        return [say(action, { points: number(ruling.points), student: ruling.student, reason })];
      if ('what' in ruling) {
        const name = ruling.package ? `${ruling.name} (${ruling.package})` : ruling.name;
        return [say(`${ruling.action}.${ruling.what}`, { name, reason })];
      }
      if (action !== 'extend') return [];
      return [say(action, { level: ruling.level, team: ruling.team, closes: ruling.until, reason })];
    },
  };
}

export type Words = ReturnType<typeof createWords>;
