import { commit, createBranch, merge, revert, switchTo, visit } from './actions.ts';
import { discard, resolve } from './editing.ts';
import type { Notice } from './refusal.ts';
import type { Repository } from './repository.ts';
import type { Step } from './scenario.ts';

/** Takes a step that is git's own, and needs no shared repository. */
export async function take(
  repository: Repository,
  step: Exclude<Step, string>,
  time: number,
): Promise<Notice> {
  if ('discard' in step) return discard(repository, step.discard);
  if ('resolve' in step) return resolve(repository, step.resolve, step.keep);
  if ('commit' in step) return commit(repository, step.commit, step.only, time);
  if ('branch' in step) return createBranch(repository, step.branch);
  if ('switch' in step) return switchTo(repository, step.switch);
  if ('visit' in step) return visit(repository, step.visit);
  if ('revert' in step) return revert(repository, step.revert, time);
  if ('merge' in step) return merge(repository, step.merge, time);
  throw new TypeError(`${JSON.stringify(step)} is an edit, not a step of git's.`);
}
