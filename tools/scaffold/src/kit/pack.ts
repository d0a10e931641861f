import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { isKit, type Manifest } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import { tarOf } from '@manyhands/package-format/tar';
import { asJson } from '../json.ts';
import { dependencyFolder, kitFolders } from './folders.ts';

export interface KitPackage {
  name: string;
  version: string;
  /** A .tgz file, as `npm pack` makes. The same kit always gives the same bytes. */
  tarball: Buffer;
}

type Files = Map<string, Buffer>;

export const outsideNeeds = ({ dependencies = {} }: Manifest) =>
  Object.keys(dependencies).filter((name) => !isKit(name));

const ALWAYS = /^(package\.json|(readme|licen[cs]e)(\.md|\.txt)?)$/i;

/**
 * Adds the files that npm would publish, without source maps. An installed library is just those files, and the
 * kit's `files` are plain paths. Asking npm's own matcher would add a second to every command that packs the kit.
 */
export function collectOwn(folder: string, prefix: string, files: Files): void {
  const { name, files: listed } = readManifest(folder);
  const isListed = (top: string) => !isKit(name) || !listed || listed.includes(top) || ALWAYS.test(top);
  function add(path: string): void {
    if (/(^|\/)(\.[^/]*|node_modules)$|\.map$/.test(path) || listed?.includes(`!${path}`)) return;
    const file = join(folder, path);
    if (statSync(file).isDirectory()) for (const entry of readdirSync(file)) add(`${path}/${entry}`);
    else files.set(prefix + path, readFileSync(file));
  }
  readdirSync(folder).filter(isListed).forEach(add);
}

/** A package's files, with the libraries from outside the kit inside it, so that no registry is needed for them. */
function collect(folder: string, prefix: string, files: Files, above: string[]): void {
  collectOwn(folder, prefix, files);
  const needs = outsideNeeds(readManifest(folder)).map((name) => ({
    name,
    found: dependencyFolder(name, folder),
  }));
  for (const { name, found } of needs.filter(({ found }) => !above.includes(found))) {
    collect(found, `${prefix}node_modules/${name}/`, files, [...above, found]);
  }
}

/**
 * The rest of the kit becomes peers. A package manager then takes them from the student's own
 * package.json, wherever that gets them, and does not look them up in a registry.
 */
function forStudents(folder: string): Manifest {
  const original = readManifest(folder);
  const { scripts, devDependencies, dependencies = {}, ...manifest } = original;
  const bundled = outsideNeeds(original);
  const peers = Object.keys(dependencies)
    .filter(isKit)
    .map((name) => [name, `>=${readManifest(dependencyFolder(name, folder)).version}`]);
  return {
    ...manifest,
    ...(bundled.length > 0 && {
      dependencies: Object.fromEntries(bundled.map((name) => [name, dependencies[name] as string])),
      bundleDependencies: bundled,
    }),
    ...(peers.length > 0 && { peerDependencies: Object.fromEntries(peers) }),
  };
}

export async function packFolder(folder: string): Promise<KitPackage> {
  const files: Files = new Map();
  collect(folder, '', files, []);
  const manifest = forStudents(folder);
  files.set('package.json', Buffer.from(asJson(manifest)));
  return { name: manifest.name, version: manifest.version, tarball: await promisify(gzip)(tarOf(files)) };
}

/** The kit's packages that students' packages can depend on, in order of name. */
export const packKit = (): Promise<KitPackage[]> => Promise.all([...kitFolders().values()].map(packFolder));
