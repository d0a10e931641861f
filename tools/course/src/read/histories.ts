import { posix } from 'node:path';
import { keyOf, type Memo } from '../cache/memo.ts';
import { Refusal } from '../errors.ts';
import { addTo, groupBy } from '../lists.ts';
import type { Effort, Student } from '../model.ts';
import { phrase, type Reason } from '../phrase.ts';
import { ENOUGH_LINES } from './git/effort.ts';
import { type CommitterOptions, readCommitters } from './git.ts';
import type { Submission } from './submissions.ts';
import { type Folder, lookUp, stampsOf } from './tree.ts';
import { isWithdrawn } from './versions.ts';

/** Stands for all that reading a history depends on. Nothing for a worktree, whose history lies in another folder. */
function keyOfHistory(repository: { place: string; root: Folder }, place: string, asked: unknown[]) {
  if (lookUp(repository.root, '.git')?.type !== 'folder') return;
  const inside = posix.relative(repository.place, place);
  try {
    const stamps = ['.git', '.mailmap', `${inside}/.mailmap`].map((path) =>
      stampsOf(lookUp(repository.root, path)),
    );
    return stamps.includes(undefined) ? undefined : keyOf('history', inside, stamps, asked);
  } catch {
    // Reading it says what is wrong, if that matters.
    return undefined;
  }
}

/** Fills in each submission's `committers`, from the versions that were received in its window. */
export function readHistories(
  submissions: Submission[],
  students: Student[],
  root: Folder,
  memo: Memo,
): void {
  const members = groupBy(students, ({ team }) => team);
  const teamOf = new Map(
    students.flatMap(({ emails, team }) => emails.map((email) => [email, team] as const)),
  );
  const roster = keyOf([...teamOf]);
  const keepers = groupBy(
    submissions.flatMap(({ versions }) => versions),
    ({ upload }) => upload.repository?.place,
  );
  for (const submission of submissions.filter((one) => one.scored && !isWithdrawn(one))) {
    const { counted, team } = submission;
    const [emails, authors, workers] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const lacking = (found: Set<string>) =>
      (members.get(team) ?? []).filter((member) => !member.emails.some((email) => found.has(email)));
    const effortsOf = new Map<string, Effort[][]>();
    let unreadable: Reason | undefined;
    const options: CommitterOptions = {
      classmates: { has: (email) => (teamOf.get(email) ?? team) !== team },
      members: { has: (email) => teamOf.get(email) === team },
      isTutorial: counted.kind === 'tutorial',
      isPair: members.get(team)?.length === 2,
    };

    for (const version of submission.versions) {
      const { repository, place, files } = version.upload;
      const counts =
        version.number === counted.number || version.timing === 'in-time' || counted.timing === 'unknown';
      if (!repository || version.unscored || !counts) continue;
      if (lacking(workers).length === 0 && !(options.isPair && version === counted)) continue;
      // A repository that holds several teams' work is nobody's own.
      if (keepers.get(repository.place)?.some((other) => other.team !== team)) {
        unreadable ??= phrase('git.several-teams', { place: repository.place });
        continue;
      }
      try {
        const paths = files.map(({ path }) => path);
        const asked = [roster, team, options.isTutorial, options.isPair, paths];
        const key = memo.isOn ? keyOfHistory(repository, place, asked) : undefined;
        const found = memo.recall(key, () => readCommitters(repository, { place, paths }, root, options));
        if (found.isShallow) unreadable ??= phrase('git.shallow');
        for (const email of found.emails) emails.add(email);
        for (const email of found.authors.keys()) authors.add(email);
        for (const { id, emails: own } of members.get(team) ?? []) {
          const efforts = own.flatMap((email) => found.authors.get(email) ?? []);
          const lines = efforts.reduce((sum, effort) => sum + effort.lines, 0);
          if (options.isPair) addTo(effortsOf, id, efforts);
          for (const email of lines >= ENOUGH_LINES ? own : []) workers.add(email);
        }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        unreadable ??= error.wording;
      }
    }

    const without = lacking(emails);
    submission.coAuthors = lacking(authors)
      .filter((member) => !without.includes(member))
      .map(({ id }) => id);
    submission.efforts = effortsOf;
    submission.committers = (members.get(team) ?? [])
      .filter((member) => !without.includes(member))
      .map(({ id }) => id);
    const strangers = [...emails].filter(
      (email) => !members.get(team)?.some((member) => member.emails.includes(email)),
    );
    if (without.length === 0) continue;
    if (unreadable) submission.gitDoubt = { rule: 'unreadable-git', params: { reason: unreadable } };
    else if (strangers.length > 0)
      submission.gitDoubt = { rule: 'unknown-committer', params: { emails: strangers.sort().join(', ') } };
  }
}
