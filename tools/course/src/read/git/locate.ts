import { posix } from 'node:path';
import { Refusal } from '../../errors.ts';
import { phrase } from '../../phrase.ts';
import { isArchive, openArchive } from '../archive.ts';
import { type Folder, lookUp, type Node } from '../tree.ts';
import { fileIn, folderIn, gitFileTarget, textIn } from './bytes.ts';
import type { GitFolders } from './repository.ts';

const ELSEWHERE = phrase('git.elsewhere');

/** The folders on the way to a place, outermost first. Only entries are followed, so none is outside `submissions`. */
function foldersTo(place: string, submissions: Folder): Folder[] {
  const folders = [submissions];
  for (const name of place.split('/').slice(1)) {
    const node: Node | undefined = lookUp(folders.at(-1) ?? submissions, name);
    const next = node?.type === 'file' && isArchive(name) ? openArchive(name, node) : node;
    if (next?.type !== 'folder') break;
    folders.push(next);
  }
  return folders;
}

/**
 * A `.git` file names a path on the student's computer. If that repository was handed in too, the path's
 * last parts lead to it from one of the folders around the worktree.
 */
export function locateInSubmissions(
  { place, root }: { place: string; root: Folder },
  submissions: Folder,
): GitFolders {
  const git = folderIn(root, '.git');
  if (git) return { own: git, common: git };
  const steps = posix
    .normalize(gitFileTarget(textIn(root, '.git')))
    .split('/')
    .filter((step) => step && step !== '..')
    .slice(-64);
  for (const around of [root, ...foldersTo(place, submissions).reverse()]) {
    for (let skipped = 0; skipped < steps.length; skipped++) {
      const path = steps.slice(skipped).join('/');
      const own = folderIn(around, path);
      if (!own || !fileIn(own, 'HEAD')) continue;
      const common = folderIn(around, posix.join(path, textIn(own, 'commondir')));
      if (common && folderIn(common, 'objects')) return { own, common };
    }
  }
  throw new Refusal(ELSEWHERE);
}
