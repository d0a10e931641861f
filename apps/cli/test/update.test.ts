import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { tarball, writeFiles } from '../../class-server/test/support/class.ts';
import { computer } from '../../class-server/test/support/computer.ts';

const OLD_PART = '.kit/.core-0123abcd.tar';
const OWN = {
  'index.js': "export { latinDigits } from '@manyhands/core';\r\n",
  'README.md': 'A sample.',
  '.kit/notes.txt': 'Mine.',
};

/** A project with the fields given, typed with tabs on Windows, on a computer with no network. */
function project(fields) {
  const laptop = computer('http://127.0.0.1:0/');
  onTestFinished(() => rmSync(laptop.home, { recursive: true, maxRetries: 5 }));
  const manifest = {
    name: '@sara/bot',
    version: '1.0.0',
    type: 'module',
    manyhands: { kind: 'bot' },
    ...fields,
  };
  writeFiles(laptop.home, {
    ...OWN,
    '.npmrc': 'audit=false',
    [OLD_PART]: gunzipSync(tarball('@manyhands/core', { version: '0.0.0' })),
    'package.json': JSON.stringify(manifest, null, '\t').replaceAll('\n', '\r\n'),
  });
  return { ...laptop, read: (path) => readFileSync(join(laptop.home, path), 'utf8') };
}

test('a project of the first release is told so, and one command updates it with no network', async () => {
  const { attempt, run, read, home } = project({
    devDependencies: { '@manyhands/core': `file:${OLD_PART}` },
  });
  const version = (await run('.', 'manyhands --version')).trim();
  await run('.', 'npm install');
  expect((await attempt('.', 'manyhands check')).output).toContain(
    `made with Manyhands 0.0.0, and you have ${version}. Run "manyhands update"`,
  );
  const before = read('package.json');

  expect(await run('.', 'manyhands update')).toContain(`now has Manyhands ${version}`);
  expect(JSON.parse(read('node_modules/@manyhands/core/package.json')).version).toBe(version);
  await run('.', 'node index.js');
  for (const [path, text] of Object.entries(OWN)) expect(read(path)).toBe(text);
  expect(
    read('package.json')
      .replace(/\.kit[^"]+/, OLD_PART)
      .trimEnd(),
  ).toBe(before);
  expect(existsSync(join(home, OLD_PART))).toBe(false);
  expect((await attempt('.', 'manyhands check')).output).not.toContain('manyhands update');
  expect(await run('.', 'manyhands update')).toContain('is up to date');
});

test('parts that came from the class’s registry move into .kit, and classmates may have any kit', async () => {
  const { run, read, home } = project({
    dependencies: { '@manyhands/core': '^0.0.0', '@omid/art': '^0.0.0' },
    devDependencies: { '@manyhands/game-island': '0.0.0' },
  });
  writeFiles(home, { 'pnpm-lock.yaml': '' });
  expect(await run('.', 'manyhands update')).toContain('Now run "pnpm install"');
  expect(JSON.parse(read('package.json'))).toMatchObject({
    dependencies: { '@manyhands/core': '*', '@omid/art': '^0.0.0' },
    devDependencies: {
      '@manyhands/core': expect.stringMatching(/^file:\.kit/),
      '@manyhands/game-island': expect.stringMatching(/^file:\.kit/),
    },
  });
  expect(readdirSync(home)).not.toContain('package-lock.json');
});

test('a project of a newer kit is left as it is', async () => {
  const { attempt, read } = project({
    devDependencies: { '@manyhands/core': 'file:.kit/.core-100.0.0-0123abcd.tgz' },
  });
  const before = read('package.json');
  expect(await attempt('.', 'manyhands update')).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^This project has Manyhands 100.0.0.*Install the command again/),
  });
  expect(read('package.json')).toBe(before);
});
