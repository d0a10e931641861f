import { isKit } from '@manyhands/package-format';
import type { Classroom } from '../classroom.ts';
import { type Files, manifestOf } from '../files.ts';
import type { Project } from '../project.ts';
import { registryOf } from './install/registry.ts';
import { type Missing, type Placed, resolve } from './install/resolve.ts';
import { specsIn, wantedBy } from './install/wanted.ts';

export interface Install {
  /** By their paths from the project's folder, such as `node_modules/@sara/engine/index.js`. */
  readonly files: Files;
  readonly placed: readonly Placed[];
  /** What could not be installed, and why. The rest is installed all the same. */
  readonly missing: readonly Missing[];
}

const NOTHING: Install = { files: new Map(), placed: [], missing: [] };

const areSame = (a: Files, b: Files) =>
  a.size === b.size && [...a].every(([path, bytes]) => b.get(path) === bytes);

/** The same for files that are no project's yet. Nothing while `package.json` is broken. */
export async function installFor(own: Files, classroom: Classroom, isFresh = false) {
  const manifest = manifestOf(own);
  if (!manifest) return undefined;
  if ([...specsIn(manifest).keys()].every(isKit)) return NOTHING;
  const registry = registryOf(classroom);
  const wanted = wantedBy(manifest, own, await registry.scopes().catch(() => []));
  const { placed, missing } = await resolve(wanted, own, registry, isFresh);
  const files: Files = new Map(
    placed.flatMap(({ folder, files }) => [...files].map(([path, bytes]) => [`${folder}/${path}`, bytes])),
  );
  return { files, placed, missing } satisfies Install;
}

const lastOf = new WeakMap<Project, Install>();

/** It never fails. `isFresh` asks the server again, as before publishing: a range may allow a newer version by now. */
export async function installOf(project: Project, classroom: Classroom, isFresh = false): Promise<Install> {
  const now = await installFor(project.files(), classroom, isFresh);
  const last = lastOf.get(project) ?? NOTHING;
  const install = !now ? last : areSame(now.files, last.files) ? { ...now, files: last.files } : now;
  lastOf.set(project, install);
  return install;
}

/**
 * What `npm install` would put into `node_modules/` from the class, with the project's patches applied. The kit is not in it.
 * Each path starts with `node_modules/`. It is the same map for as long as nothing in it changes.
 */
export const installedIn = async (project: Project, classroom: Classroom): Promise<Files> =>
  (await installOf(project, classroom)).files;
