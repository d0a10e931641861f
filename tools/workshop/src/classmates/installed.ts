import { isKit } from '@manyhands/package-format';
import type { Classroom } from '../classroom.ts';
import { type Files, manifestOf } from '../files.ts';
import type { Project } from '../project.ts';
import { draftsOf } from './edits/drafts.ts';
import { areSame, type Edit, patchingOf } from './install/patching.ts';
import { registryOf } from './install/registry.ts';
import { type Missing, type Placed, resolve } from './install/resolve.ts';
import { specsIn, wantedBy } from './install/wanted.ts';

export interface Install {
  /** By their paths from the project's folder, such as `node_modules/@sara/engine/index.js`. */
  readonly files: Files;
  readonly placed: readonly Placed[];
  /** What could not be installed, and why. The rest is installed all the same. */
  readonly missing: readonly Missing[];
  /** By the key of each dependency that has a patch. */
  readonly edits: ReadonlyMap<string, Edit>;
}

const NOTHING: Install = { files: new Map(), placed: [], missing: [], edits: new Map() };

/** The same for files that are no project's yet. Nothing while `package.json` is broken. */
export async function installFor(
  own: Files,
  classroom: Classroom,
  isFresh = false,
): Promise<Install | undefined> {
  const manifest = manifestOf(own);
  if (!manifest) return undefined;
  if ([...specsIn(manifest).keys()].every(isKit)) return NOTHING;
  const registry = registryOf(classroom);
  const wanted = wantedBy(manifest, own, await registry.classTest());
  const { placed, missing } = await resolve(wanted, own, registry, isFresh);
  const published: Files = new Map(
    placed.flatMap(({ folder, files }) => [...files].map(([path, bytes]) => [`${folder}/${path}`, bytes])),
  );
  const { files, edits } = await patchingOf(
    own,
    published,
    wanted.map(({ key }) => key),
  );
  return { files: new Map([...published, ...files]), placed, missing, edits };
}

const lastOf = new WeakMap<Project, Install>();
const watchers = new Set<{ project: Project; listener(): void }>();

/** Tells when the installed files may be others: at each change of the project, and when a package comes late. */
export function watchInstalled(project: Project, listener: () => void): () => void {
  const [watcher, stop] = [{ project, listener }, project.watch(listener)];
  watchers.add(watcher);
  addEventListener('online', listener);
  return () => {
    watchers.delete(watcher);
    removeEventListener('online', listener);
    stop();
  };
}

/** It never fails. `isFresh` asks the server again, as before publishing: a range may allow a newer version by now. */
export async function installOf(project: Project, classroom: Classroom, isFresh = false): Promise<Install> {
  const own = project.files();
  const now = await installFor(own, classroom, isFresh);
  if (own !== project.files()) return installOf(project, classroom);
  const last = lastOf.get(project) ?? NOTHING;
  if (!now) return last;
  const files = new Map([...now.files, ...draftsOf(project).files]);
  const install = { ...now, files: areSame(files, last.files) ? last.files : files };
  lastOf.set(project, install);
  if (install.files !== last.files)
    for (const watcher of [...watchers]) if (watcher.project === project) watcher.listener();
  return install;
}

/**
 * What `npm install` would put into `node_modules/` from the class, with the project's patches applied. The kit is not in it.
 * Each path starts with `node_modules/`. It is the same map for as long as nothing in it changes.
 */
export const installedIn = async (project: Project, classroom: Classroom): Promise<Files> =>
  (await installOf(project, classroom)).files;
