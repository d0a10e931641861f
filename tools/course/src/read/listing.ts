import type { Notes } from '../model.ts';
import { readClass } from './class-folder.ts';
import { findEntry } from './setup.ts';
import { diskFolder, type Folder } from './tree.ts';
import { findUploads, type Upload } from './uploads.ts';

/** One version of a package in `submissions/`, be it a folder or a tarball. */
export interface ListedPackage {
  name: string;
  version: string;
  kind?: string;
  /** Where it is, from the class folder. */
  place: string;
  /** Without `node_modules` and `.git`. Paths have `/`, and stay inside the package. */
  files: { path: string; read(): Buffer }[];
}

const noNotes = (): Notes => ({ findings: [], warnings: [] });

const listed = ({ manifest: { name, version, kind }, place, files }: Upload): ListedPackage => ({
  name,
  version,
  kind,
  place,
  files: files.map(({ path, read }) => ({ path, read })),
});

/** The version of each package that `score` counts, by name. What cannot be read is left out. */
export async function listSubmissions(
  folder: string,
  options: { encoding?: string } = {},
): Promise<(ListedPackage & { kind: string; team: string; level: string; received?: number })[]> {
  const { submissions } = await readClass(folder, options, noNotes());
  return submissions.map(({ counted, kind, team, level, received }) => ({
    ...listed(counted.upload),
    kind,
    team,
    level: level.id,
    received,
  }));
}

/** Every version of every package, in those entries of `submissions/` that are wanted. */
export function listPackages(folder: string, isWanted = (_entry: string) => true): ListedPackage[] {
  const path = findEntry(folder, 'submissions');
  const entries = new Map([...(path ? diskFolder(path).entries() : [])].filter(([name]) => isWanted(name)));
  const root: Folder = { type: 'folder', entries: () => entries };
  return findUploads(root, 'submissions', noNotes()).map(listed);
}
