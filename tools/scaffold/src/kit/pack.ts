import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import packlist from 'npm-packlist';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import { asJson, type Manifest, readManifest } from '../manifest.ts';
import { dependencyFolder, isKit, kitFolders } from './folders.ts';

export interface KitPackage {
  name: string;
  version: string;
  /** A .tgz file, as `npm pack` makes. The same kit always gives the same bytes. */
  tarball: Buffer;
}

type Files = Map<string, Buffer>;

const BLOCK = 512;
/** The date that npm gives every packed file. */
const PACKED_AT = new Date('1985-10-26T08:15:00Z');

function toTar(files: Files): Buffer {
  const blocks = [...files.keys()].sort().flatMap((name) => {
    const data = files.get(name) as Buffer;
    const path = `package/${name}`;
    const header = new Header({ path, type: 'File', mode: 0o644, size: data.length, mtime: PACKED_AT });
    const block = Buffer.alloc(BLOCK);
    const longPath = header.encode(block) ? [new Pax({ path, mtime: PACKED_AT }).encode()] : [];
    return [...longPath, block, data, Buffer.alloc(-data.length & (BLOCK - 1))];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * BLOCK)]);
}

const outsideNeeds = ({ dependencies = {} }: Manifest) =>
  Object.keys(dependencies).filter((name) => !isKit(name));

/** A package's files, with the libraries from outside the kit inside it, so that no registry is needed for them. */
async function collect(folder: string, prefix: string, files: Files, above: string[]): Promise<void> {
  const manifest = readManifest(folder);
  const tree = { path: folder, package: manifest, isProjectRoot: true, edgesOut: new Map<string, never>() };
  for (const path of await packlist(tree)) {
    if (!path.endsWith('.map')) files.set(prefix + path, readFileSync(join(folder, path)));
  }
  const needs = outsideNeeds(manifest).map((name) => ({ name, found: dependencyFolder(name, folder) }));
  for (const { name, found } of needs.filter(({ found }) => !above.includes(found))) {
    await collect(found, `${prefix}node_modules/${name}/`, files, [...above, found]);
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

export async function packFolder(folder: string): Promise<{ name: string; version: string; tar: Buffer }> {
  const files: Files = new Map();
  await collect(folder, '', files, []);
  const manifest = forStudents(folder);
  files.set('package.json', Buffer.from(asJson(manifest)));
  return { name: manifest.name, version: manifest.version, tar: toTar(files) };
}

/** The kit's packages that students' packages can depend on, in order of name. */
export function packKit(): Promise<KitPackage[]> {
  return Promise.all(
    [...kitFolders().values()].map(async (folder) => {
      const { tar, ...identity } = await packFolder(folder);
      return { ...identity, tarball: await promisify(gzip)(tar) };
    }),
  );
}
