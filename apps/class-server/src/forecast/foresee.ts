import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Text } from '@manyhands/core';
import type { Language } from '@manyhands/languages';
import { type Trial, writeTrialClass } from './trial-class.ts';

/** One thing that would cost points. */
export interface Cost {
  rule: string;
  /** Whether the team would earn nothing through the package. */
  holds: boolean;
  message: string;
}

export interface Foreseen {
  costs: Cost[];
  /** The classmates' packages whose use by this one would score. `with` has all that count as that one use. */
  uses: { name: string; state: 'unmodified' | 'edited'; with: string[] }[];
  /** Nothing where git gives no points. `without` has the ids of the members who would not get them. */
  git?: { hasCommitter: boolean; without: string[] };
}

/** `git` tells of these, so that the student can be told what to do. */
export const GIT_RULES = /^(unreadable-git|unknown-committer)$/;

/** How a package would score if it were handed in now, as the scorer itself finds. */
export async function foresee(
  trial: Trial,
  settings: { language: Language; starterPrints?: string },
): Promise<Foreseen> {
  const { createWords, isForStudents, scoreClass } = await import('@manyhands/course');
  const { packed, outlook } = trial;
  const { name, version } = packed;
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-trial-'));
  const score = async () => {
    writeTrialClass(folder, trial);
    return scoreClass(folder, { starterPrints: settings.starterPrints });
  };
  const scores = await score().finally(() => rmSync(folder, { recursive: true, force: true }));

  const report = createWords(scores.course, { language: settings.language, forStudents: true });
  const isSent = outlook?.releases.some((one) => one.name === name && one.version === version);
  const foreseen = (text: Text): Text =>
    !isSent && typeof text === 'object' && /^(late|early|late-version)$/.test(text.key)
      ? { ...text, key: `${text.key}.foreseen` }
      : text;
  const findings = scores.findings
    .filter((finding) => [name, 'submissions/1.tgz'].includes(finding.package))
    .filter((finding) => isForStudents(finding) && !GIT_RULES.test(finding.rule))
    .map(({ rule, text, holds = false }) => ({ rule, holds, message: report.text(foreseen(text)) }));
  const tooLate = scores.warnings
    .filter(
      ({ code, params }) => code === 'late-fix' && params.package === name && params.version === version,
    )
    .map((warning) => ({ rule: 'late', holds: false, message: report.warning(warning) }));

  const entry = scores.submissions.find((one) => one.name === name);
  // Git gives its points once in a level, so a commit in another package there is enough.
  const committers = scores.submissions.flatMap((one) => (one.level === entry?.level ? one.committers : []));
  const counts = entry?.version === version && !entry.heldBy.includes('late');
  const without = (outlook?.members ?? []).flatMap(({ id }) =>
    counts && !committers.includes(id) ? id : [],
  );
  return {
    costs: [...findings, ...tooLate],
    uses: scores.uses.flatMap(({ state, parts }) =>
      parts
        .filter(({ user }) => user === name)
        .map(({ used }) => ({ name: used, state, with: parts.map((part) => part.used) })),
    ),
    git:
      scores.course.points.git === 0 ? undefined : { hasCommitter: entry?.committers.length !== 0, without },
  };
}
