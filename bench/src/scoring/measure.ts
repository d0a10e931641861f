import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TIME = '/usr/bin/time';

export interface Run {
  /** CPU time counts every thread. */
  seconds: number;
  /** The peak of the largest process. */
  mebibytes: number;
  output: string;
}

export function canMeasure(): boolean {
  const can = process.platform === 'linux' && existsSync(TIME);
  if (!can) console.log(`Skipped: this benchmark needs GNU time at ${TIME}.`);
  return can;
}

function measure(command: string[], env = process.env): Run {
  const { stdout, stderr, status } = spawnSync(TIME, ['-f', '%U %S %M', process.execPath, ...command], {
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (status !== 0) throw new Error(stderr);
  const [user = 0, system = 0, kibibytes = 0] = (stderr.trim().split('\n').at(-1) ?? '')
    .split(' ')
    .map(Number);
  return { seconds: user + system, mebibytes: kibibytes / 1024, output: stdout };
}

/** `score` keeps its cache in the home folder, so its first run in a new one is from cold. */
export function withHome<T>(use: (home: string) => T): T {
  const home = mkdtempSync(join(tmpdir(), 'manyhands-home-'));
  try {
    return use(home);
  } finally {
    rmSync(home, { recursive: true });
  }
}

export const measureScore = (folder: string, home: string): Run =>
  measure(['../apps/cli/dist/bin.js', 'score', folder, '--json'], { ...process.env, HOME: home });

export const measureJscpd = (folder: string): Run =>
  measure(['node_modules/jscpd/run-jscpd.js', '--ignore-identifiers', folder]);

export const show = ({ seconds, mebibytes }: Run): string =>
  `${seconds.toFixed(2)} s of CPU, ${mebibytes.toFixed(0)} MiB`;
