import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the real layer check on a small workspace, in which each package's source is one line. */
function brokenRules(sources) {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'node_modules/@manyhands'), { recursive: true });
  for (const [name, source] of Object.entries(sources)) {
    const folder = join(root, name === 'files' ? 'base' : 'packages', name);
    mkdirSync(join(folder, 'src'), { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "exports": "./src/index.js" }');
    writeFileSync(join(folder, 'src/index.js'), source);
    symlinkSync(folder, join(root, 'node_modules/@manyhands', name), 'junction');
  }
  const program = repositoryPath('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const config = repositoryPath('.dependency-cruiser.js');
  const { stdout } = spawnSync(process.execPath, [program, 'base', 'packages', '-c', config, '-T', 'json'], {
    cwd: root,
  });
  return JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${from.split('/')[1]}: ${rule.name}`);
}

const uses = (name) => `import '@manyhands/${name}';`;

test('imports down the layers pass', () => {
  const sources = {
    core: '',
    'game-a': uses('core'),
    files: uses('core'),
    rooms: uses('files'),
    course: uses('game-a'),
    arena: uses('course'),
    cli: uses('arena'),
  };
  expect(brokenRules(sources)).toEqual([]);
});

test('each kind of wrong import is named', () => {
  const sources = {
    core: "import 'node:fs';",
    assets: '',
    'game-a': uses('assets'),
    cli: '',
    replays: '',
    files: uses('replays'),
    'game-b': uses('files'),
    course: uses('cli'),
    'class-server': uses('cli'),
    rooms: "import '../../assets/src/index.js';",
    arena: uses('checker'),
    checker: uses('arena'),
    stray: uses('assets'),
  };
  expect(brokenRules(sources).sort()).toEqual([
    'arena: no-cycles',
    'class-server: service-uses-no-higher-layer',
    'core: core-imports-nothing',
    'course: tools-use-no-higher-layer',
    'files: base-uses-no-higher-layer',
    'game-a: plugins-use-core-alone',
    'game-b: plugins-use-core-alone',
    'rooms: public-exports-only',
    'stray: every-package-has-a-layer',
  ]);
});
