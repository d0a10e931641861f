import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kitFolders, packKit } from '@manyhands/scaffold';
import { Parser } from 'tar';
import { expect, test } from 'vitest';

function unpack(tarball) {
  const files = new Map();
  const onReadEntry = (entry) => {
    files.set(entry.path, '');
    entry.on('data', (chunk) => files.set(entry.path, files.get(entry.path) + chunk));
  };
  new Parser({ strict: true, onReadEntry }).end(tarball);
  return files;
}

const kit = await packKit();

test('the kit holds the contract, the plugins and the shell', () => {
  const names = ['core', 'game-duel', 'game-island', 'assets', 'tutorials', 'app-shell', 'tic-tac-toe'];
  expect(kit.map(({ name }) => name)).toEqual(
    expect.arrayContaining(names.map((name) => `@manyhands/${name}`)),
  );
});

test.each(kit)('$name needs nothing but the rest of the kit', ({ name, version, tarball }) => {
  const files = unpack(tarball);
  const text = files.get('package/package.json');
  const manifest = JSON.parse(text);
  expect(manifest).toMatchObject({ name, version });
  expect(text).not.toContain('workspace:');
  expect(files.has(`package/${manifest.exports['.'].default.slice(2)}`)).toBe(true);
  for (const peer of Object.keys(manifest.peerDependencies ?? {}))
    expect(kit.map((other) => other.name)).toContain(peer);
  for (const library of Object.keys(manifest.dependencies ?? {}))
    expect(files.has(`package/node_modules/${library}/package.json`)).toBe(true);
});

test('it holds the files that npm would publish', () => {
  for (const folder of kitFolders().values()) {
    const { files = [] } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    for (const path of files) expect(readdirSync(folder), 'Patterns are not read.').toContain(path);
  }
  const name = '@manyhands/tic-tac-toe';
  const args = ['pack', '--dry-run', '--json', '--ignore-scripts', '--offline', kitFolders().get(name)];
  const [{ files }] = JSON.parse(execFileSync('npm', args, { encoding: 'utf8', cwd: tmpdir() }));
  const packed = unpack(kit.find((one) => one.name === name).tarball);
  expect([...packed.keys()].sort()).toEqual(files.map(({ path }) => `package/${path}`).sort());
});

test('packing again gives the same bytes', async () => {
  const again = await packKit();
  expect(again.map(({ tarball }, index) => tarball.equals(kit[index].tarball))).toEqual(kit.map(() => true));
});
