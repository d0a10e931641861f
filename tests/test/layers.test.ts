import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';

/** Runs the real layer check on a small workspace, in which each package's source is one line. */
function brokenRules(sources) {
  const root = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'node_modules/@manyhands'), { recursive: true });
  for (const [place, source] of Object.entries(sources)) {
    const folder = join(root, place);
    mkdirSync(join(folder, 'src'), { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "exports": "./src/index.js" }');
    writeFileSync(join(folder, 'src/index.js'), source);
    symlinkSync(folder, join(root, 'node_modules/@manyhands', basename(place)), 'junction');
  }
  const program = repositoryPath('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const config = repositoryPath('.dependency-cruiser.js');
  const layers = new Set(Object.keys(sources).map((place) => place.split('/')[0]));
  const { stdout } = spawnSync(process.execPath, [program, ...layers, '-c', config, '-T', 'json'], {
    cwd: root,
  });
  return JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${from.split('/')[1]}: ${rule.name}`);
}

const uses = (name) => `import '@manyhands/${name}';`;

test('imports down the layers pass', () => {
  const sources = {
    'packages/core': '',
    'packages/game-a': uses('core'),
    'base/files': uses('core'),
    'tools/rooms': uses('files'),
    'tools/course': uses('game-a'),
    'tools/arena': uses('course'),
    'apps/cli': uses('arena'),
  };
  expect(brokenRules(sources)).toEqual([]);
});

test('each kind of wrong import is named', () => {
  const sources = {
    'packages/core': "import 'node:fs';",
    'packages/assets': '',
    'packages/game-a': uses('assets'),
    'apps/cli': '',
    'tools/replays': '',
    'base/files': uses('replays'),
    'packages/game-b': uses('files'),
    'tools/course': uses('cli'),
    'apps/class-server': uses('cli'),
    'tools/rooms': "import '../../../packages/assets/src/index.js';",
    'tools/arena': uses('checker'),
    'tools/checker': uses('arena'),
    'elsewhere/stray': uses('assets'),
  };
  expect(brokenRules(sources).sort()).toEqual([
    'arena: no-cycles',
    'core: core-imports-nothing',
    'course: tools-use-no-higher-layer',
    'files: base-uses-no-higher-layer',
    'game-a: plugins-use-core-alone',
    'game-b: plugins-use-core-alone',
    'rooms: public-exports-only',
    'stray: every-package-has-a-layer',
  ]);
});
