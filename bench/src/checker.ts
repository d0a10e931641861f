// The whole `manyhands check` command on plain engines, beside a Node that starts and does nothing.
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const RUNS = 5;
const fromRoot = (path: string) => resolve('..', path);
const check = (folder: string) => [fromRoot('packages/cli/dist/bin.js'), 'check', fromRoot(folder)];

function time(args: string[]): number {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return Math.round(performance.now() - start);
}

const commands = {
  'node, doing nothing': ['-e', ''],
  'an engine with a timer': check('examples/class/submissions/fox-engine'),
  'an engine that catches up in 10 ms steps': check('examples/class/submissions/heron-engine'),
};

const rows = Object.entries(commands).map(([name, args]) => {
  const times = Array.from({ length: RUNS }, () => time(args)).sort((a, b) => a - b);
  return [name, { 'median ms': times[RUNS >> 1], 'slowest ms': times.at(-1) }];
});
console.table(Object.fromEntries(rows));
