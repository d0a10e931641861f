import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';
import { png, wav } from '../../../tools/art-import/test/make.ts';
import { solve } from '../../../tools/scaffold/test/solutions/index.ts';
import { manyhands } from './run.ts';

/** Gives a way to name what is in a scratch folder, whose `art` folder has these files. */
function withArt(files) {
  const root = mkdtempSync(join(tmpdir(), 'manyhands-art-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'art'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, 'art', name), content);
  return (...parts) => join(root, ...parts);
}

test('inspect finds a sheet’s picture, and lists frames in file order with tags beside them', () => {
  const frames = [30, 40, 50].map((duration, x) => ({ frame: { x, y: 0, w: 1, h: 2 }, duration }));
  const meta = { frameTags: [{ name: 'Walk', from: 0, to: 2, direction: 'pingpong' }] };
  const at = withArt({ 'سرباز من.json': JSON.stringify({ frames, meta }), 'سرباز من.PNG': png('RGB RGB') });
  expect(JSON.parse(manyhands('art', 'inspect', at('art', 'سرباز من.json'), '--json').stdout)).toMatchObject({
    frames: [30, 40, 50].map((ms) => ({ width: 1, height: 2, ms })),
    tags: [{ name: 'Walk', frames: [0, 1, 2, 1], ms: 160 }],
  });
  expect(manyhands('art', 'inspect', at('art', 'سرباز من.PNG'), '--cut', '3').stdout).toContain(
    '3 frames, 300 ms in all',
  );
  expect(manyhands('art', 'inspect', at('gone.png'))).toMatchObject({
    status: 1,
    stderr: `There is no ${at('gone.png')}. Check its spelling.\n`,
  });
});

test('pack writes a package that passes check, and a mistake leaves it as it was', () => {
  const at = withArt({ 'Duel Castle.png': png('RG BW', 8), 'duel_hit.wav': wav(0.2) });
  const pack = (...more) => manyhands('art', 'pack', at('art'), '--name', '@sara/sand', ...more);
  expect(pack()).toMatchObject({ status: 0, stderr: '' });
  expect(manyhands('check', at('art-pack'))).toMatchObject({ status: 0 });
  const before = readFileSync(at('art-pack', 'index.js'), 'utf8');

  writeFileSync(at('art', 'soldeir.png'), png('R'));
  expect(pack()).toMatchObject({
    status: 1,
    stderr: 'soldeir.png is not named after a slot. Did you mean duel-soldier?\n',
  });
  expect(readFileSync(at('art-pack', 'index.js'), 'utf8')).toBe(before);

  for (const name of ['soldeir.png', 'duel_hit.wav']) rmSync(at('art', name));
  expect(pack().status).toBe(0);
  expect(readdirSync(at('art-pack')).sort()).toEqual([
    'README.md',
    'duel-castle.png',
    'index.d.ts',
    'index.js',
    'package.json',
  ]);
  expect(pack('--out', at('art')).stderr).toContain('already has other files');
  expect([pack('--out', at('sand.tgz')).status, existsSync(at('sand.tgz'))]).toEqual([0, true]);
});

test('studio serves the page', async () => {
  const server = spawn(process.execPath, [
    repositoryPath('apps/cli/dist/bin.js'),
    'art',
    'studio',
    '--port',
    '0',
  ]);
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
  expect(await (await fetch(url)).text()).toContain('<title>Art studio');
});

test('pack and new take a classmate’s game by its folder', () => {
  const at = withArt({ 'paddle.png': png('RG BW') });
  const game = repositoryPath('examples/class/submissions/fox-paddles');
  expect(manyhands('art', 'pack', at('art'), '--name', '@sara/art', '--game', game).stdout).toContain(
    'fox-paddles/paddle',
  );
  expect(manyhands('art', 'pack', at('art'), '--game', 'tic-tac-toe').stderr).toContain('has no slots');
  for (const [kind, named] of [
    ['art', game],
    ['art', 'island'],
    ['bot', 'Island'],
  ]) {
    const folder = at(`${kind}-${named.length}`);
    manyhands('new', kind, folder, '--name', '@sara/new', '--game', named, '--no-install');
    expect(readFileSync(join(folder, 'index.js'), 'utf8')).toContain(
      named === game ? '"fox-paddles/ball"' : 'island',
    );
    if (kind === 'bot') solve(folder, 'game-bot', 1);
    expect(manyhands('check', folder).status).toBe(0);
  }
});
