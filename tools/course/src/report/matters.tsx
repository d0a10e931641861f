// The findings one by one, for a page that lets the teacher rule on them.
import { hash } from 'node:crypto';
import { toMarkup } from '@manyhands/page-kit/document';
import type { Finding } from '../model.ts';
import type { Scores } from '../rules/apply-rules.ts';
import { choicesFor } from './choices.ts';
import { editsIn } from './edits.ts';
import { evidenceItem, hint } from './page/sides.tsx';
import { createWords, type ReportOptions, type Words } from './words.ts';

export interface Matter extends Pick<Finding, 'rule' | 'package' | 'of' | 'ruling'> {
  /** The same from one scoring to the next. */
  key: string;
  /** An `edited` use and `small` work wait for no ruling, but can have one. */
  state: 'open' | 'ruled' | 'edited' | 'small';
  holds: boolean;
  message: string;
  /** Each has its line for rulings.yaml, with an empty reason. */
  choices: { label: string; line: string }[];
}

const MOST_EVIDENCE = 20;

function findingsOf(scores: Scores) {
  const edited = editsIn(scores)
    .filter(({ isRuled }) => !isRuled)
    .map(({ evidence, isRuled: _, ...subject }): Finding => {
      return { ...subject, evidence, text: { key: subject.rule, params: subject } };
    });
  return [
    ...scores.findings.map((finding) => ({ finding, state: finding.ruling ? 'ruled' : 'open' }) as const),
    ...edited.map((finding) => ({ finding, state: 'edited' }) as const),
    ...scores.small.map((finding) => ({ finding, state: 'small' }) as const),
  ];
}

const keyOf = ({ rule, package: name, of, text }: Finding) =>
  hash('sha1', JSON.stringify([rule, name, of, text])).slice(0, 16);

const wordsFor = ({ course }: Scores, options?: ReportOptions): Words =>
  createWords(course, { ...options, forStudents: true });

/** Those that hold a submission come first. */
export function mattersOf(scores: Scores, options?: ReportOptions): Matter[] {
  const words = wordsFor(scores, options);
  return findingsOf(scores)
    .map(({ finding, state }) => ({
      key: keyOf(finding),
      rule: finding.rule,
      package: finding.package,
      of: finding.of,
      ruling: finding.ruling,
      state,
      holds: finding.holds ?? false,
      message: words.text(finding.text),
      choices: finding.ruling
        ? []
        : choicesFor(finding, scores).map(({ label, params, line }) => ({
            label: words.say(label, params),
            line,
          })),
    }))
    .sort((a, b) => +b.holds - +a.holds);
}

/** As HTML, in which all that students wrote is text. The first two files that can stand side by side do. */
export function showEvidence(scores: Scores, key: string, options?: ReportOptions): string {
  const words = wordsFor(scores, options);
  const {
    rule,
    ruling,
    evidence = [],
  } = findingsOf(scores).find(({ finding }) => keyOf(finding) === key)?.finding ?? {};
  const isSure = rule !== 'possible-copy' && ruling?.action !== 'dismiss';
  const first = evidence.find(({ sides }) => sides);
  const shown = evidence.map((item, at) =>
    at < MOST_EVIDENCE || !item.sides
      ? evidenceItem(item, words, isSure, item === first || !item.sides)
      : hint(words.evidence(item)),
  );
  return shown.map(toMarkup).join('');
}
