import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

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

function measure(...command: string[]): Run {
  const { stdout, stderr, status } = spawnSync(TIME, ['-f', '%U %S %M', process.execPath, ...command], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (status !== 0) throw new Error(stderr);
  const [user = 0, system = 0, kibibytes = 0] = (stderr.trim().split('\n').at(-1) ?? '')
    .split(' ')
    .map(Number);
  return { seconds: user + system, mebibytes: kibibytes / 1024, output: stdout };
}

export const measureScore = (folder: string): Run =>
  measure('../apps/cli/dist/bin.js', 'score', folder, '--json');

export const measureJscpd = (folder: string): Run =>
  measure('node_modules/jscpd/run-jscpd.js', '--ignore-identifiers', folder);

export const show = ({ seconds, mebibytes }: Run): string =>
  `${seconds.toFixed(2)} s of CPU, ${mebibytes.toFixed(0)} MiB`;
