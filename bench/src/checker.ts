// The whole `manyhands check` command on plain engines, beside a Node that starts and does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RUNS = 5;
const fromRoot = (path: string) => resolve('..', path);
const check = (folder: string) => [fromRoot('apps/cli/dist/bin.js'), 'check', fromRoot(folder)];

function time(args: string[]): number {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return Math.round(performance.now() - start);
}

// Every timer that fires is run, so an engine that ticks with each frame is the costly kind.
const busy = mkdtempSync(join(tmpdir(), 'manyhands-bench-'));
const elapsed = readFileSync(fromRoot('tools/course/test/duels/elapsed.js'), 'utf8');
writeFileSync(join(busy, 'index.js'), elapsed.replace('update, 50', 'update, 16'));
writeFileSync(join(busy, 'README.md'), 'teach("first", "3")');
writeFileSync(
  join(busy, 'package.json'),
  '{ "name": "busy", "version": "1.0.0", "manyhands": { "kind": "game" } }',
);

const commands = {
  'node, doing nothing': ['-e', ''],
  'an engine with a 16 ms timer': check(busy),
  'an engine with a 250 ms timer': check('examples/class/submissions/fox-engine'),
  'an engine that catches up in 10 ms steps': check('examples/class/submissions/heron-engine'),
};

const rows = Object.entries(commands).map(([name, args]) => {
  const times = Array.from({ length: RUNS }, () => time(args)).sort((a, b) => a - b);
  return [name, { 'median ms': times[RUNS >> 1], 'slowest ms': times.at(-1) }];
});
rmSync(busy, { recursive: true });
console.table(Object.fromEntries(rows));
