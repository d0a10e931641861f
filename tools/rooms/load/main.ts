// Plays whole matches of a built-in game over real sockets on loopback, against a server in its own process.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { RoomLog } from '../src/room/log.ts';
import { openRoom, type Played, play } from './players.ts';
import { findWorkload } from './workload.ts';

const USAGE =
  'npm run -s load -- [--rooms 100] [--pace 200] [--points 10] [--seconds 600] [--game ID] [--json]';
const OPENED_AT_ONCE = 20;
/** How long past the deadline the last answers are waited for. */
const GRACE_MS = 10_000;

async function readFlags() {
  const number = (usual: number) => ({ type: 'string', default: `${usual}` }) as const;
  const options = { rooms: number(100), pace: number(200), points: number(10), seconds: number(600) };
  try {
    const others = { json: { type: 'boolean' }, game: { type: 'string' } } as const;
    const { json, ...typed } = parseArgs({ options: { ...options, ...others } }).values;
    const whole = (name: keyof typeof options) => {
      if (!/^[1-9]\d{0,4}$/.test(typed[name]))
        throw new Error(`--${name} takes a whole number from 1 to 99999.`);
      return Number(typed[name]);
    };
    return {
      json,
      rooms: whole('rooms'),
      pace: whole('pace'),
      seconds: whole('seconds'),
      workload: await findWorkload(typed.game, { pointsToWin: whole('points') }),
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { workload, ...flags } = await readFlags();
const folder = mkdtempSync(join(tmpdir(), 'manyhands-load-'));
const server = fork(new URL('./server.js', import.meta.url), [
  folder,
  workload.game.id,
  JSON.stringify(workload.options),
]);
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const died = () => process.exit(1);
server.on('exit', died);
const [url] = await once(server, 'message');
async function serverUsage(): Promise<NodeJS.ResourceUsage> {
  server.send('usage');
  return (await once(server, 'message'))[0];
}

const rooms: Played[] = [];
while (rooms.length < flags.rooms) {
  const length = Math.min(OPENED_AT_ONCE, flags.rooms - rooms.length);
  rooms.push(...(await Promise.all(Array.from({ length }, () => openRoom(url, workload)))));
}
const before = await serverUsage();
const start = performance.now();
const playing = rooms.map((room) => play(room, workload, flags.pace, start + flags.seconds * 1000));
await Promise.race([Promise.all(playing), sleep(flags.seconds * 1000 + GRACE_MS)]);
const end = performance.now();
const after = await serverUsage();
// With no chance to tidy up, so that only what was really written counts.
server.off('exit', died).kill('SIGKILL');
await once(server, 'exit');

let [finished, lostActions, extraActions] = [0, 0, 0];
for (const { code, sent, finishedAt } of rooms) {
  const [round] = RoomLog.read(join(folder, `${code}.jsonl`)).rounds;
  const logged = round?.replay.actions.map(([, ...move]) => move) ?? [];
  lostActions += sent.filter((move, at) => !isDeepStrictEqual(move, logged[at])).length;
  extraActions += Math.max(logged.length - sent.length, 0);
  if (finishedAt && round?.end === 'over') finished++;
}

// The load thins out as matches end, so the time until the first one does is also given by itself.
const fullUntil = rooms.reduce((first, { finishedAt = end }) => Math.min(first, finishedAt), end);
const timings = rooms.flatMap((room) => room.timings);
const atFullLoad = timings.filter(([at]) => at <= fullUntil);
const rounded = (value: number) => Math.round(value * 10) / 10;
const percentile = (share: number, of: typeof timings) =>
  rounded(Float64Array.from(of, ([, ms]) => ms).sort()[Math.ceil(share * of.length) - 1] ?? Number.NaN);
const cpu = ({ userCPUTime, systemCPUTime }: NodeJS.ResourceUsage) => userCPUTime + systemCPUTime;

const report = {
  rooms: rooms.length,
  finished,
  actions: timings.length,
  lostActions,
  extraActions,
  p50Ms: percentile(0.5, timings),
  p99Ms: percentile(0.99, timings),
  fullLoadP99Ms: percentile(0.99, atFullLoad),
  fullLoadActionsPerSecond: Math.round((atFullLoad.length * 1000) / (fullUntil - start)),
  serverCpuMicrosecondsPerAction: Math.round((cpu(after) - cpu(before)) / timings.length),
  serverPeakMegabytes: Math.round(after.maxRSS / 1024),
  seconds: rounded((end - start) / 1000),
};
const table = Object.entries(report).map(([name, value]) => `${name.padEnd(32)}${value}`);
process.stdout.write(`${flags.json ? JSON.stringify(report) : table.join('\n')}\n`, () =>
  process.exit(finished === rooms.length && !lostActions && !extraActions ? 0 : 1),
);
