import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';

const checkout = repositoryPath('.');
const MANIFESTS = ['packages', 'base', 'tools', 'apps', 'examples', '.'].flatMap((layer) =>
  readdirSync(join(checkout, layer), { withFileTypes: true })
    .filter(
      (entry) =>
        entry.isDirectory() && readdirSync(join(checkout, layer, entry.name)).includes('package.json'),
    )
    .filter(({ name }) => name !== 'dist')
    .map(({ name }) => `${layer}/${name}/package.json`),
);
const read = (root, path) => readFileSync(join(root, path), 'utf8');
const manifestsIn = (root) => MANIFESTS.map((path) => JSON.parse(read(root, path)));
const versionsIn = (root) => [
  ...new Set(
    [JSON.parse(read(root, 'package.json')), ...manifestsIn(root).filter((one) => !one.private)].map(
      ({ version }) => version,
    ),
  ),
];

test('the kit has one version, which the command prints and the changelog leads with', () => {
  const printed = execFileSync(process.execPath, [repositoryPath('apps/cli/dist/bin.js'), '--version']);
  const [, newest] = /^## (.*)/m.exec(read(checkout, 'CHANGELOG.md'));
  expect([`${printed}`, versionsIn(checkout)]).toEqual([`${newest}\n`, [newest]]);
  expect(newest).toMatch(/^[1-9]\d*\.\d+\.\d+$/);
});

test('a release moves every package on together, and tells each change once', () => {
  const copy = mkdtempSync(join(tmpdir(), 'manyhands-release-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of [
    ...MANIFESTS,
    'package.json',
    'pnpm-workspace.yaml',
    'CHANGELOG.md',
    'scripts',
    '.changeset/config.json',
  ])
    cpSync(join(checkout, path), join(copy, path), { recursive: true });
  symlinkSync(join(checkout, 'node_modules'), join(copy, 'node_modules'), 'junction');
  const release = () => spawnSync(process.execPath, ['scripts/release.js'], { cwd: copy, encoding: 'utf8' });
  expect(release()).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing to release') });

  const [major, minor] = versionsIn(copy)[0].split('.').map(Number);
  const note =
    "---\n'@manyhands/core': minor\n'@manyhands/cli': patch\n---\n\nA sample costs $& [more](../docs/duel.md).\n";
  writeFileSync(join(copy, '.changeset/sample.md'), note);
  expect(release().status).toBe(0);
  const version = `${major}.${minor + 1}.0`;
  expect(versionsIn(copy)).toEqual([version]);
  expect(
    read(copy, 'CHANGELOG.md').replace(`## ${version}\n\nA sample costs $& [more](docs/duel.md).\n\n`, ''),
  ).toBe(read(checkout, 'CHANGELOG.md'));
  expect(read(copy, 'CHANGELOG.md')).toContain(`## ${version}`);
  expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json']);
});
