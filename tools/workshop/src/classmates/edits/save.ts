import type { Classroom } from '../../classroom.ts';
import { bytesOf } from '../../files.ts';
import type { Project } from '../../project.ts';
import { withVersion } from '../dependencies.ts';
import { patchFor } from '../install/patching.ts';
import type { Placed } from '../install/resolve.ts';
import { isPinned } from '../install/wanted.ts';
import { installOf } from '../installed.ts';
import { draftsOf } from './drafts.ts';

const isIn = ({ folder }: Placed, path: string) => path.startsWith(`${folder}/`);

async function saveOne(project: Project, classroom: Classroom): Promise<void> {
  const drafts = draftsOf(project).files;
  const { files, placed, edits } = await installOf(project, classroom);
  const [first = ''] = drafts.keys();
  const edited = placed.find((one) => !one.through && isIn(one, first));
  if (!edited?.tarball) return void drafts.delete(first);
  const { key, name, version, tarball } = edited;
  // The files lack what that patch holds, and a new one would take its place.
  if (edits.get(key)?.fault) throw edits.get(key)?.fault;
  const typed = [...drafts].filter(([path]) => isIn(edited, path));
  const { path, earlier, text } = await patchFor(project.files(), new Map([...files, ...typed]), {
    key,
    tarball,
  });
  // The edits were undone meanwhile.
  if (!drafts.has(first)) return;
  const changes = new Map<string, Uint8Array | undefined>(earlier.map((file) => [file, undefined]));
  if (text) changes.set(path, bytesOf(text));
  // A patch is made for one version.
  if (text && !isPinned(edited))
    changes.set('package.json', withVersion(project.files().get('package.json'), key, name, version));
  if (changes.size > 0) project.change(changes);
  for (const [file, bytes] of typed) if (drafts.get(file) === bytes) drafts.delete(file);
}

const keepPage = (event: Event) => {
  event.preventDefault();
  event.returnValue = true;
};

/** Makes patches of the drafts, also of those that are typed meanwhile. After a failure they stay, for the next try. */
export async function saveDrafts(project: Project, classroom: Classroom): Promise<void> {
  const drafts = draftsOf(project);
  if (drafts.isSaving) return;
  drafts.isSaving = true;
  addEventListener('beforeunload', keepPage);
  try {
    while (drafts.files.size > 0) await saveOne(project, classroom);
    removeEventListener('beforeunload', keepPage);
  } finally {
    drafts.isSaving = false;
  }
}

/** Any other patch is also named in package.json or in a lockfile, and its own tool must take it out. */
export const canUndo = (patches: readonly string[]): boolean =>
  patches.every((path) => /^patches\/[^/]+\+\d[^/]*\.patch$/.test(path));

export function undoEdits(project: Project, key: string, patches: readonly string[]): void {
  const { files, agreed } = draftsOf(project);
  for (const path of files.keys()) if (path.startsWith(`node_modules/${key}/`)) files.delete(path);
  agreed.delete(key);
  project.change(patches.map((path) => [path, undefined]));
  if (files.size === 0) removeEventListener('beforeunload', keepPage);
}
