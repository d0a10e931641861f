import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, type Wording } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import packlist from 'npm-packlist';
import { Refusal } from '../errors.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import { phrase } from '../phrase.ts';
import { pack } from '../shelf/pack.ts';
import { readFacts } from '../shelf/release.ts';
import type { Files } from '../shelf/tarball.ts';
import { type History, readHistory } from './history.ts';

export interface Packed {
  name: string;
  version: string;
  tarball: Buffer;
  /** Without the history's. */
  paths: string[];
  /** Nothing if the package has no commits. */
  history?: History;
  /** Why its git history could not be read, if so. */
  unreadableHistory?: Wording;
}

/** What shows an edit, an alias or a version to the scorer, whatever the student's ignore files say. */
const EVIDENCE = ['patches', '.yarn/patches', 'pnpm-workspace.yaml'];
const LOCKFILES = ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];
const YARNS_OWN = /^(\.yarn\/(?!patches\/)|\.pnp\.)/;
const SECRET = /(^|\/)(\.env(\..*)?|\.npmrc|\.yarnrc(\.yml)?|\.netrc|\.git-credentials)$/i;

/** The addresses in a lockfile may hold a registry's password or token, plainly or percent-encoded. */
const withoutCredentials = (lockfile: string) =>
  lockfile
    .replace(/(https?:\/\/)[^\s/"']*@/gi, '$1')
    .replace(/(https?%3A%2F%2F)(?:(?!%2F)[^\s"'])*%40/gi, '$1')
    .replace(/(https?:\/\/[^\s"'?]*)\?[^\s"'#,}]*/gi, '$1')
    .replace(/(https?%3A%2F%2F(?:(?!%3F)[^\s"'])*)%3F[^\s"'#&]*/gi, '$1');

function readForClass(folder: string, name: string): Buffer {
  const bytes = readFileSync(join(folder, name));
  return LOCKFILES.includes(basename(name)) ? Buffer.from(withoutCredentials(`${bytes}`)) : bytes;
}

/**
 * Packs a folder for the class: what `npm pack` would, and also the evidence that scoring needs, which is the
 * source that `files` leaves out, patches, lockfiles, and the git history. `adjust` may change the files first.
 */
export async function packWork(path: string, adjust?: (files: Files) => void): Promise<Packed> {
  const folder = resolve(path);
  const manifest = readManifest(folder);
  const list = (files?: string[]) =>
    packlist({
      path: folder,
      package: { ...manifest, files, bundleDependencies: undefined },
      isProjectRoot: true,
      edgesOut: new Map<string, never>(),
    });
  // A build is rightly ignored by git, and is what classmates import and play.
  const always = [...EVIDENCE, 'dist'].filter((name) => existsSync(join(folder, name)));
  const listed = await Promise.all([list(manifest.files), list(), list(always)]);
  const paths = [
    ...new Set([...listed.flat(), ...LOCKFILES.filter((name) => existsSync(join(folder, name)))]),
  ]
    .filter((name) => !SECRET.test(name) && !YARNS_OWN.test(name) && !/^[^/]+\.tgz$/.test(name))
    .sort();

  const sizes = paths
    .map((name) => ({ name, size: statSync(join(folder, name)).size }))
    .sort((a, b) => b.size - a.size);
  const tooBig = (what: Wording) => {
    const largest = sizes.slice(0, 3).map(({ name, size }) => `${name} (${inMegabytes(size)})`);
    return new InputError(phrase('publish.largest', { size: what, largest: largest.join(', ') }));
  };
  if (sizes.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpacked)
    throw tooBig(phrase('publish.unpacked', { size: inMegabytes(LIMITS.unpacked) }));

  const { files: gitFiles = [], history, unreadable } = readHistory(folder);
  const files: Files = new Map([
    ...paths.map((name) => [name, readForClass(folder, name)] as const),
    ...gitFiles,
  ]);
  adjust?.(files);
  const tarball = await pack(files);
  if (tarball.length > LIMITS.tarball) throw tooBig(inMegabytes(LIMITS.tarball));
  const { name, version } = await readFacts(tarball).catch((error) => {
    throw error instanceof Refusal ? new InputError(error.wording) : error;
  });
  return { name, version, tarball, paths, history, unreadableHistory: unreadable };
}
