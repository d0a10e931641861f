import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpm, root } from './workspace.js';

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The packages that are published. @returns {{ name: string, version: string }[]} */
const published = () =>
  ['packages', 'base', 'tools', 'apps', 'examples']
    .flatMap((parent) => readdirSync(join(root, parent)).map((name) => join(root, parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(manifestIn)
    .filter((manifest) => !manifest.private);

/**
 * Packs the built kit into a folder, and gives each package's tarball by name.
 * @param {string} folder
 */
export function packTarballs(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (/^manyhands-.*\.tgz$/.test(name)) rmSync(join(folder, name));
  const packages = published();
  const filters = packages.map(({ name }) => `--filter=${name}`);
  // pnpm tells of a failure on stdout.
  pnpm([...filters, '--recursive', 'pack', '--pack-destination', folder], ['ignore', 2, 2]);
  return new Map(
    packages.map(({ name, version }) => [name, `${name.slice(1).replace('/', '-')}-${version}.tgz`]),
  );
}

/**
 * Packs the kit into a folder that is itself a package: `npm install` there takes all the tarballs together.
 * @param {string} folder
 */
export function packRelease(folder) {
  const tarballs = packTarballs(folder);
  // A folder of someone else's gets only the tarballs.
  if (existsSync(join(folder, 'package.json')) && !existsSync(join(folder, 'manyhands.js'))) return tarballs;
  const { name, version, engines } = manifestIn(root);
  const manifest = {
    name,
    version,
    private: true,
    type: 'module',
    engines,
    bin: { manyhands: 'manyhands.js' },
    dependencies: Object.fromEntries([...tarballs].map(([name, file]) => [name, `file:${file}`])),
  };
  // npm would keep an earlier install of the same versions.
  for (const stale of ['package-lock.json', 'node_modules'])
    rmSync(join(folder, stale), { recursive: true, force: true });
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const start = "#!/usr/bin/env node\nimport './node_modules/@manyhands/cli/dist/bin.js';\n";
  writeFileSync(join(folder, 'manyhands.js'), start, { mode: 0o755 });
  return tarballs;
}
