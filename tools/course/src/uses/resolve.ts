import { posix } from 'node:path';
import { Refusal } from '../errors.ts';
import { type PackageFile, textOf } from '../read/files.ts';
import { factsOfManifest } from '../read/manifest.ts';
import type { Upload } from '../read/uploads.ts';
import type { Version } from '../read/versions.ts';
import { rolesOf } from './roles.ts';

/** What a dependency's specifier installs. */
export interface Resolved {
  /** Not known for a path or address that leads to nothing in the class folder. */
  name?: string;
  /** The versions that it allows. */
  range?: string;
  /** The files of a folder or tarball that the specifier points at. */
  files?: PackageFile[];
}

const LOCAL = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?[/\\]))(.*)/;
const ALIAS = /^(?:npm|workspace):((?:@[^@/]+\/)?[a-z][^@/]*|@[^@/]+\/[^@/]+)(?:@|$)/i;

function vendored(files: PackageFile[], folder: string): Resolved {
  const inside = files
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map((file) => ({ ...file, path: file.path.slice(folder.length + 1) }));
  const file = inside.find(({ path }) => path === 'package.json');
  try {
    const manifest = file && factsOfManifest(textOf(file) ?? '');
    return manifest ? { name: manifest.name, range: manifest.version, files: inside } : {};
  } catch (error) {
    if (error instanceof Refusal) return {};
    throw error;
  }
}

export function createResolver(versions: Version[]) {
  const uploads = versions.map(({ upload }) => upload);
  const byPlace = new Map(uploads.map((upload) => [upload.place, upload]));
  const byTarball = new Map(versions.map(({ name }) => [name.slice(1).replace('/', '-'), name]));
  const inWorkspace = new Map(
    uploads.map((upload) => [`${upload.workspace?.place} ${upload.manifest.name}`, upload]),
  );

  /** `npm pack` and registries both put a package's name into its tarball's address. */
  const byAddress = (spec: string): Resolved => {
    const [, stem = '', range] = /([^/:]+?)-(\d+\.\d+\.\d+[^/]*)\.tgz$/.exec(spec) ?? [];
    return {
      name: /\/(@[^/]+\/[^/]+)\/-\//.exec(spec.replace(/%2f/i, '/'))?.[1] ?? byTarball.get(stem),
      range,
    };
  };

  return function resolve(user: Upload, key: string, typed: string, base = user.place): Resolved {
    // Yarn wraps the specifier of what it patches.
    const [, patched, inner] = /^patch:((?:@[^@]+|[^@]+))@([^#]*)/.exec(typed) ?? [];
    if (patched)
      return resolve(user, patched, (inner ?? '').replaceAll('%3A', ':').replace(/^npm:(?!@)/, ''), base);

    const path = LOCAL.exec(typed)?.[1]?.replaceAll('\\', '/');
    if (path !== undefined) {
      const place = posix.join(base, path).replace(/\/$/, '');
      const upload = byPlace.get(place);
      if (upload) return { name: upload.manifest.name, range: upload.manifest.version, files: upload.files };
      const inside = place.startsWith(`${user.place}/`)
        ? vendored(user.files, place.slice(user.place.length + 1))
        : {};
      return inside.name ? inside : byAddress(path);
    }
    const [prefix = '', alias] = ALIAS.exec(typed) ?? [];
    if (!alias && /^(?!workspace:|catalog:|npm:).*[:/]/.test(typed)) return byAddress(typed);
    const name = (alias ?? key).toLowerCase();
    const range = typed.slice(prefix.length).replace(/^(workspace|npm):/, '');
    return {
      name,
      range,
      files: user.workspace && inWorkspace.get(`${user.workspace.place} ${name}`)?.files,
    };
  };
}

/** The first of some files that is in no version of a package, if any. Packing rewrites manifests, so they are left out. */
export function firstEdit(files: PackageFile[], versions: Version[]): PackageFile | undefined {
  const known = versions.flatMap(({ upload }) => upload.files);
  const [hashes, paths] = [new Set(known.map(({ hash }) => hash)), new Set(known.map(({ path }) => path))];
  const roles = rolesOf(files, '\0');
  const differing = files.filter(({ path, hash }) => roles.get(path) !== 'setup' && !hashes.has(hash));
  // A folder has more in it than its tarball, so a file that the original lacks is an edit only when nothing is shared.
  const unrelated = !files.some(({ path, hash }) => roles.get(path) !== 'setup' && hashes.has(hash));
  return differing.find(({ path }) => paths.has(path) || (unrelated && roles.get(path) === 'source'));
}
