import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readManifest } from '@manyhands/package-format/node';
import packlist from 'npm-packlist';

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

export function readForClass(folder: string, name: string): Buffer {
  const bytes = readFileSync(join(folder, name));
  return LOCKFILES.includes(basename(name)) ? Buffer.from(withoutCredentials(`${bytes}`)) : bytes;
}

/**
 * The files of a package's folder that are handed in: what `npm pack` would take, and also the evidence that scoring
 * needs, which is the source that `files` leaves out, patches and lockfiles.
 */
export async function listWork(folder: string): Promise<string[]> {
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
  return [...new Set([...listed.flat(), ...LOCKFILES.filter((name) => existsSync(join(folder, name)))])]
    .filter((name) => !SECRET.test(name) && !YARNS_OWN.test(name) && !/^[^/]+\.tgz$/.test(name))
    .sort();
}
