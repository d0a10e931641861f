import { packKit } from '@manyhands/scaffold';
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

test('packing again gives the same bytes', async () => {
  const again = await packKit();
  expect(again.map(({ tarball }, index) => tarball.equals(kit[index].tarball))).toEqual(kit.map(() => true));
});
