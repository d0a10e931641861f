import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Packed } from '@manyhands/class-server/student';
import type { Text } from '@manyhands/core';
import { createWords, isForStudents, type Scores, scoreClass } from '@manyhands/course';
import { scopeOf } from '@manyhands/package-format';
import { type Edits, installedIn } from '@manyhands/scaffold';
import { plain } from '../make/terminal.ts';
import { starterPrints } from '../starter-prints.ts';
import { aboutEdits } from './edits.ts';
import type { Known } from './known.ts';
import { writeTrialClass } from './trial-class.ts';
import type { Words } from './words.ts';

/** One thing that would cost points. */
export interface Cost {
  /** A finding's rule, or `edited`, `git`, `scope` or `unknown`. */
  rule: string;
  /** Whether the team would earn nothing through the package. */
  holds: boolean;
  message: string;
}

/** `aboutGit` tells of these, with what the student can do. */
export const GIT_RULES = /^(unreadable-git|unknown-committer)$/;

async function scoreTrial(folder: string, packed: Packed, known?: Known): Promise<Scores> {
  const trial = mkdtempSync(join(tmpdir(), 'manyhands-trial-'));
  try {
    writeTrialClass(trial, packed, installedIn(folder), known);
    return await scoreClass(trial, { starterPrints: starterPrints() });
  } finally {
    rmSync(trial, { recursive: true, force: true });
  }
}

function aboutGit(packed: Packed, scores: Scores, known: Known | undefined, { say }: Words): string[] {
  if (scores.course.points.git === 0) return [];
  if (packed.unreadableHistory) return [say('git.unreadable', { reason: packed.unreadableHistory })];
  const entry = scores.submissions.find(({ name }) => name === packed.name);
  const members = known?.members ?? [];
  if (!packed.history || (!known?.team && entry?.committers.length === 0)) return [say('git.none')];
  // Git gives its points once in a level, so a commit in another package there is enough.
  const committers = scores.submissions.flatMap(({ level, committers }) =>
    level === entry?.level ? committers : [],
  );
  return members
    .filter(
      ({ id }) =>
        !committers.includes(id) && !(entry?.version !== packed.version || entry.heldBy.includes('late')),
    )
    .map(({ id, emails: [email = ''] }) =>
      say(!email ? 'git.no-email' : id === known?.id ? 'git.not-yours' : 'git.not-partners', { id, email }),
    );
}

/** What would cost the team points if the package were handed in now, as the scorer itself finds. */
export async function forecast(
  folder: string,
  packed: Packed,
  edits: Edits,
  known: Known | undefined,
  words: Words,
): Promise<Cost[]> {
  const { say, language } = words;
  const { name } = packed;
  const scope = scopeOf(name);
  const cost = (rule: string, message: string, holds = false): Cost => ({
    rule,
    holds,
    message: plain(message),
  });
  if (scope === 'manyhands') return [];
  if (known?.team && known.teams[scope] !== known.team)
    return [cost('scope', say('scope.other', { name, scope: known.team }))];

  const scores = await scoreTrial(folder, packed, known);
  const report = createWords(scores.course, { language, forStudents: true });
  const isSent = known?.releases.some((one) => one.name === name && one.version === packed.version);
  const foreseen = (text: Text): Text =>
    !isSent && typeof text === 'object' && /^(late|early|late-version)$/.test(text.key)
      ? { ...text, key: `${text.key}.foreseen` }
      : text;
  const findings = scores.findings
    .filter((finding) => [name, 'submissions/1.tgz'].includes(finding.package))
    .filter((finding) => isForStudents(finding) && !GIT_RULES.test(finding.rule))
    .map(({ rule, text, holds }) => cost(rule, report.text(foreseen(text)), holds));
  const tooLate = scores.warnings
    .filter(
      ({ code, params }) =>
        code === 'late-fix' && params.package === name && params.version === packed.version,
    )
    .map((warning) => cost('late', report.warning(warning)));
  const patched = new Set(edits.edits.map((edit) => edit.name));
  const otherwiseEdited = scores.uses
    .filter(({ state, parts }) => state === 'edited' && !parts.some(({ used }) => patched.has(used)))
    .flatMap(({ parts }) =>
      parts.filter(({ user }) => user === name).map(({ used }) => say('edit.other', { name: used })),
    );
  const ownTeams = (used: string) =>
    scopeOf(used) === scope ||
    (!!known && known.teams[scopeOf(used)] === (known.team || (known.teams[scope] ?? scope)));
  const others = { ...edits, edits: edits.edits.filter((edit) => !ownTeams(edit.name)), uncompared: [] };

  return [
    ...(scope === 'me' && !known?.team ? [cost('scope', say('scope.me'))] : []),
    ...findings,
    ...tooLate,
    ...[...aboutEdits(others, words, known), ...otherwiseEdited].map((message) => cost('edited', message)),
    ...aboutGit(packed, scores, known, words).map((message) => cost('git', message)),
  ];
}

/** The lines that tell a student of the costs. None if there are no costs. */
export function inLines(costs: Cost[], known: Known | undefined, { say }: Words): string[] {
  if (costs.length === 0) return [];
  return [
    ...[...costs].sort((a, b) => +a.holds - +b.holds).map(({ message }) => say('warning', { message })),
    ...(costs.some(({ holds }) => holds) ? [say('held')] : []),
    ...(costs.some(({ rule }) => /^(no-original-file|thin-work|padded-work)$/.test(rule))
      ? [say('own-work')]
      : []),
    ...(known?.isFresh || known?.file ? [] : [say(known ? 'rules.remembered' : 'rules.usual')]),
  ];
}
