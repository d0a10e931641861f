import { posix } from 'node:path';
import { Refusal } from '../errors.ts';
import type { PackageFile } from '../read/files.ts';
import { readManifest } from '../read/manifest.ts';
import type { Submission } from '../read/submissions.ts';
import type { Upload } from '../read/uploads.ts';
import { rolesOf } from './roles.ts';

/** What a dependency's specifier installs. */
export interface Resolved {
  /** Not known for a path or address that leads to nothing in the class folder. */
  name?: string;
  /** The files of a folder or tarball that the specifier points at. */
  files?: PackageFile[];
}

const LOCAL = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?[/\\]))(.*)/;
const ALIAS = /^(?:npm|workspace):((?:@[^@/]+\/)?[a-z][^@/]*|@[^@/]+\/[^@/]+)(?:@|$)/i;

function vendored(files: PackageFile[], folder: string): Resolved {
  const inside = files
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map((file) => ({ ...file, path: file.path.slice(folder.length + 1) }));
  const manifest = inside.find(({ path }) => path === 'package.json')?.text;
  try {
    return manifest ? { name: readManifest(manifest).name, files: inside } : {};
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

export function createResolver(uploads: Upload[], submissions: Submission[]) {
  const byPlace = new Map(uploads.map((upload) => [upload.place, upload]));
  const byTarball = new Map(submissions.map(({ name }) => [name.slice(1).replace('/', '-'), name]));
  const inWorkspace = new Map(
    uploads.map((upload) => [`${upload.workspace?.place} ${upload.manifest.name}`, upload]),
  );

  /** `npm pack` and registries both put a package's name into its tarball's address. */
  const namedByAddress = (spec: string) =>
    /\/(@[^/]+\/[^/]+)\/-\//.exec(spec.replace(/%2f/i, '/'))?.[1] ??
    byTarball.get(/([^/:]+?)-\d+\.\d+\.\d+[^/]*\.tgz$/.exec(spec)?.[1] ?? '');

  return function resolve(user: Upload, key: string, spec: string, base = user.place): Resolved {
    const path = LOCAL.exec(spec)?.[1]?.replaceAll('\\', '/');
    if (path !== undefined) {
      const place = posix.join(base, path).replace(/\/$/, '');
      const upload = byPlace.get(place);
      if (upload) return { name: upload.manifest.name, files: upload.files };
      const inner = place.startsWith(`${user.place}/`)
        ? vendored(user.files, place.slice(user.place.length + 1))
        : {};
      return inner.name ? inner : { name: namedByAddress(path) };
    }
    const alias = ALIAS.exec(spec)?.[1];
    if (!alias && /^(?!workspace:|catalog:|npm:).*[:/]/.test(spec)) return { name: namedByAddress(spec) };
    const name = (alias ?? key).toLowerCase();
    return { name, files: user.workspace && inWorkspace.get(`${user.workspace.place} ${name}`)?.files };
  };
}

/** The first of some files that is in no version of a package, if any. Packing rewrites manifests, so they are left out. */
export function firstEdit(files: PackageFile[], original: Submission): PackageFile | undefined {
  const known = original.versions.flatMap((version) => version.files);
  const [hashes, paths] = [new Set(known.map(({ hash }) => hash)), new Set(known.map(({ path }) => path))];
  const roles = rolesOf(files, '\0');
  const differing = files.filter(({ path, hash }) => roles.get(path) !== 'setup' && !hashes.has(hash));
  // A folder has more in it than its tarball, so a file that the original lacks is an edit only when nothing is shared.
  const unrelated = !files.some(({ path, hash }) => roles.get(path) !== 'setup' && hashes.has(hash));
  return differing.find(({ path }) => paths.has(path) || (unrelated && roles.get(path) === 'source'));
}
