import { isWholeConflict, markerLine, mergeFiles } from './conflicts.ts';
import { isSafeName } from './editing.ts';
import {
  baseOf,
  type Commit,
  filesBefore,
  findCommit,
  includes,
  isRemote,
  LONGEST_MESSAGE,
  load,
  NO_FILES,
  type Pending,
  shortId,
  uncommitted,
  withFile,
} from './history.ts';
import { type Notice, refuse } from './refusal.ts';
import type { Remote, Repository } from './repository.ts';

const BRANCH_PART = /^(?![.-]|.*\.\.|.*\.lock$).{1,40}$/;

const listed = (files: string[]) => [...files.slice(0, 5), ...(files.length > 5 ? ['…'] : [])].join(', ');
const ownBranch = ({ branch }: Repository) => branch ?? refuse('visiting');
const headOf = ({ head }: Repository) => head ?? refuse('no-commits');
const named = (repository: Repository, commit: string) =>
  findCommit(repository, commit) ?? refuse('no-such-commit', { commit });

export function needClean(repository: Repository): void {
  if (repository.pending) refuse('unfinished-merge');
  const files = uncommitted(repository);
  if (files.length) refuse('uncommitted', { files: listed(files) });
}

export async function commit(
  repository: Repository,
  typed: string,
  only: string[] | undefined,
  time: number,
): Promise<Notice> {
  const { head, working, pending } = repository;
  const branch = ownBranch(repository);
  const changed = uncommitted(repository);
  const chosen = pending || !only ? changed : changed.filter((file) => only.includes(file));
  if (!pending && !chosen.length) refuse(changed.length ? 'nothing-chosen' : 'nothing-changed');
  for (const file of pending?.conflicts ?? []) {
    if (isWholeConflict(repository, file)) refuse('choose-side', { file });
    const line = markerLine(working.get(file));
    if (line) refuse('markers-left', { file, line });
  }
  const message =
    typed
      .replace(/\p{Cc}+/gu, ' ')
      .trim()
      .slice(0, LONGEST_MESSAGE) ||
    pending?.message ||
    refuse('no-message');
  const files = chosen.reduce((all, file) => withFile(all, file, working.get(file)), head?.files ?? NO_FILES);
  await repository.commit(files, message, time);
  return { key: 'committed', params: { branch } };
}

export async function createBranch(repository: Repository, typed: string): Promise<Notice> {
  const branch = typed.trim();
  const head = headOf(repository);
  if (repository.pending) refuse('unfinished-merge');
  if (/\s/.test(branch)) refuse('space-in-branch', { branch: branch.replace(/\s+/g, '-') });
  if (
    /^(head|origin)(\/|$)/i.test(branch) ||
    !branch.split('/').every((part) => isSafeName(part) && BRANCH_PART.test(part))
  ) {
    refuse('bad-branch-name');
  }
  // Git keeps a branch as a file, so `art` and `art/castle` cannot both exist.
  const within = (a: string, b: string) => `${a}/`.toLowerCase().startsWith(`${b}/`.toLowerCase());
  const twin = [...repository.tips.keys()].find((name) => within(name, branch) || within(branch, name));
  if (twin) refuse('branch-exists', { branch: twin });
  await repository.setTip(branch, head);
  await repository.setHead(branch);
  return { key: 'branched', params: { branch } };
}

export async function switchTo(repository: Repository, branch: string): Promise<Notice> {
  const { tips } = repository;
  const tip =
    (!isRemote(branch) && (tips.get(branch) ?? tips.get(`origin/${branch}`))) ||
    refuse('no-such-branch', { branch });
  needClean(repository);
  await repository.setTip(branch, tip);
  await repository.setHead(branch);
  repository.working = tip.files;
  return { key: 'switched', params: { branch } };
}

export async function visit(repository: Repository, name: string): Promise<Notice> {
  const target = named(repository, name);
  needClean(repository);
  await repository.setHead(target);
  repository.working = target.files;
  return { key: 'visited', params: { commit: target.message } };
}

/** Commits the outcome of a merge or a revert, or leaves it waiting if it has conflicts. */
async function conclude(
  repository: Repository,
  outcome: ReturnType<typeof mergeFiles>,
  pending: Omit<Pending, 'conflicts'>,
  time: number,
): Promise<Notice | undefined> {
  const { files, conflicts } = outcome;
  repository.working = files;
  repository.setPending({ ...pending, conflicts });
  if (conflicts.length) return { key: 'conflict', params: { files: listed(conflicts) } };
  await repository.commit(files, pending.message, time);
}

export async function revert(repository: Repository, name: string, time: number): Promise<Notice> {
  const target = named(repository, name);
  const branch = ownBranch(repository);
  needClean(repository);
  if (!includes(repository.head, target)) refuse('not-on-branch', { branch });
  const { working } = repository;
  await load(target, target.parents[0]);
  const outcome = mergeFiles(target.files, working, filesBefore(target), `parent of ${shortId(target)}`);
  if (!uncommitted({ ...repository.snapshot(), working: outcome.files }).length) refuse('already-undone');
  const stopped = await conclude(
    repository,
    outcome,
    { message: `Revert "${target.message}"`, reverting: target },
    time,
  );
  return stopped ?? { key: 'reverted', params: { commit: target.message } };
}

export async function merge(repository: Repository, other: string, time: number): Promise<Notice> {
  const branch = ownBranch(repository);
  const merging: Commit = repository.tips.get(other) ?? refuse('no-such-branch', { branch: other });
  const { head } = repository;
  const params = { branch, other };
  needClean(repository);
  if (includes(head, merging)) refuse('already-merged', params);
  if (!head || includes(merging, head)) {
    await repository.setTip(branch, merging);
    repository.working = merging.files;
    return { key: 'fast-forwarded', params };
  }
  const base = baseOf(head, merging);
  await load(base, merging);
  const outcome = mergeFiles(base?.files ?? NO_FILES, head.files, merging.files, other);
  const message = `Merge ${isRemote(other) ? 'remote-tracking ' : ''}branch '${other}'`;
  return (await conclude(repository, outcome, { message, merging }, time)) ?? { key: 'merged', params };
}

export function abort(repository: Repository): Notice {
  if (!repository.pending) refuse('nothing-to-abort');
  repository.setPending(undefined);
  repository.working = headOf(repository).files;
  return { key: 'aborted' };
}

export async function push(repository: Repository, shared: Remote): Promise<Notice> {
  const branch = ownBranch(repository);
  const head = headOf(repository);
  if (repository.pending) refuse('unfinished-merge');
  const there = shared.tips.get(branch);
  if (there && !includes(head, there)) refuse('behind');
  if (there?.id === head.id)
    refuse(uncommitted(repository).length ? 'commit-before-push' : 'nothing-to-push');
  await shared.accept(repository, head, branch);
  await repository.setTip(`origin/${branch}`, head);
  return { key: 'pushed', params: { branch } };
}

export async function fetch(repository: Repository, shared: Remote): Promise<void> {
  await shared.sendTo(repository);
  for (const [name, tip] of shared.tips) await repository.setTip(`origin/${name}`, tip);
}

export async function pull(repository: Repository, shared: Remote, time: number): Promise<Notice> {
  const branch = ownBranch(repository);
  needClean(repository);
  const there = shared.tips.get(branch) ?? refuse('not-shared', { branch });
  await fetch(repository, shared);
  if (includes(repository.head, there)) return { key: 'nothing-to-pull' };
  const notice = await merge(repository, `origin/${branch}`, time);
  if (notice.key === 'conflict') return notice;
  return { key: notice.key === 'merged' ? 'pulled-and-merged' : 'pulled' };
}
