import { includes, uncommitted } from '@manyhands/git-workbench/panels';
import type { Classroom } from '../classroom.ts';
import type { Project } from '../project.ts';
import { loadGit } from './load.ts';
import { listShared, tipIn } from './shared.ts';

export interface GitStatus {
  hasCommits: boolean;
  /** The paths that differ from the last commit, without those that `.gitignore` names. */
  uncommitted: string[];
  /** A merge or a revert is half done. */
  isMerging: boolean;
  /** The files are an old commit's, on no branch. */
  isVisiting: boolean;
  /** The shared repository has commits on this branch that the project lacks. */
  isBehind: boolean;
}

/** Throws an `InputError` if the history cannot be read. */
export async function gitStatusOf(project: Project, classroom: Classroom): Promise<GitStatus> {
  const shared = await listShared(classroom);
  const own = await (await loadGit()).look(project, classroom);
  const id = tipIn(shared, project.files(), own.branch);
  return {
    hasCommits: Boolean(own.head),
    uncommitted: uncommitted(own),
    isMerging: Boolean(own.pending),
    isVisiting: !own.branch,
    isBehind: id !== undefined && !includes(own.head, { id }),
  };
}
