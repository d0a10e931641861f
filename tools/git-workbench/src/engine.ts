// Git itself, for a page that keeps a repository of its own. It brings isomorphic-git.
export { abort, createBranch, fetch, needClean, pull, push, switchTo } from './actions.ts';
export { sidesOf } from './conflicts.ts';
export {
  ancestry,
  baseOf,
  type Commit,
  changedFiles,
  includes,
  incomingOf,
  isBinary,
  load,
  type Snapshot,
  uncommitted,
  withFile,
} from './history.ts';
export type { Disk } from './memory-fs.ts';
export { type Memory, newMemory } from './objects.ts';
export { type Notice, Refusal, refuse } from './refusal.ts';
export { type Author, type Remote, Repository } from './repository.ts';
export type { Step } from './scenario.ts';
export { take } from './steps.ts';
