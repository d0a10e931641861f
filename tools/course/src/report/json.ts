import type { Evidence } from '../model.ts';
import type { Scores } from '../rules/apply-rules.ts';
import { type Choice, choicesFor, extending } from './choices.ts';
import { createWords, type ReportOptions } from './words.ts';

export function toJson(scores: Scores, options?: ReportOptions): string {
  const words = createWords(scores.course, options);
  const cite = (evidence: Evidence) => {
    const { sides, excerpts: _, ...place } = evidence;
    const original = sides && {
      package: sides.original.package,
      version: sides.original.version,
      path: sides.original.path,
    };
    return { ...place, original, percent: sides?.percent, message: words.evidence(evidence) };
  };
  const offer = ({ label, params, line }: Choice) => ({ label: words.say(label, params), line });
  const report = {
    title: scores.course.title,
    students: scores.students.map(({ id, name, total, team, place, levels, lines }) => ({
      id,
      name,
      total,
      team,
      place,
      levels,
      lines: lines.map((line) => ({ ...line, evidence: undefined, message: words.line(line) })),
    })),
    uses: scores.uses.map((use) => ({ ...use, evidence: use.evidence.map(cite) })),
    findings: scores.findings.map(({ text, evidence = [], ...finding }) => ({
      ...finding,
      extension: undefined,
      message: words.text(text),
      evidence: evidence.map(cite),
      choices: choicesFor({ ...finding, evidence }, scores).map(offer),
    })),
    small: scores.small.filter(({ rule }) => rule === 'small-work').map((one) => one.package),
    toRead: scores.small.map(({ rule, package: name, of }) => ({ rule, package: name, of })),
    warnings: scores.warnings.map((warning) => ({
      code: warning.code,
      package: warning.params.package,
      path: warning.params.path,
      message: words.warning(warning),
      choices: extending(warning.extension, scores.course).map(offer),
    })),
    mutual: scores.mutual,
    rulings: scores.rulings.map((ruling) =>
      'until' in ruling ? { ...ruling, until: new Date(ruling.until) } : ruling,
    ),
    submissions: scores.submissions.map(({ level, received, ...entry }) => ({
      ...entry,
      level: level.id,
      received: received === undefined ? null : new Date(received),
    })),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
