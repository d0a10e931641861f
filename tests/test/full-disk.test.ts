// A mount is seen only inside its own namespace, so this file runs itself again in one, with a small disk there.
import { execFile, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { issueCodes, startClassServer } from '@manyhands/class-server';
import { openLog, writeTogetherSync, writeWhole } from '@manyhands/files';
import { repositoryPath } from '@manyhands/testing';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import * as sample from '../../apps/class-server/test/support/class.ts';
import { noise } from '../../apps/class-server/test/support/faults.ts';
import { loggedActions, move, startMatch, startServer, until } from '../../tools/rooms/test/support.ts';

const disk = process.env.MANYHANDS_TEST_DISK ?? '';
const PAGE = 4096;
const mounted = (folder: string, ...command: string[]) => [
  ...['-rm', 'sh', '-c', 'mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"', folder],
  ...command,
];
const canMount = !disk && spawnSync('unshare', mounted(tmpdir(), 'true')).status === 0;
if (!disk && !canMount)
  process.stderr.write(
    'SKIPPED the tests on a full disk. They need Linux, and "unshare -rm" to be allowed.\n',
  );

test.runIf(canMount)('the tests below pass on a small disk', { timeout: 600_000 }, async () => {
  const folder = sample.scratch();
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const vitest = [repositoryPath('node_modules/vitest/vitest.mjs'), 'run', import.meta.filename];
  const { stdout } = await promisify(execFile)('unshare', mounted(folder, process.execPath, ...vitest), {
    cwd: repositoryPath(),
    env: { ...process.env, MANYHANDS_TEST_DISK: folder, NO_COLOR: '1' },
  });
  expect(stdout).toMatch(/Tests +7 passed/);
});

/** Fills the disk but for so many bytes. */
function leave(bytes: number) {
  free();
  const { bavail, bsize } = fs.statfsSync(disk);
  fs.writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize - bytes));
}
const free = () => fs.rmSync(join(disk, 'filler'), { force: true });
const read = (...path: string[]) => fs.readFileSync(join(disk, ...path), 'utf8');
const drafts = () => fs.readdirSync(disk, { recursive: true }).filter((path) => `${path}`.endsWith('.tmp'));

function manyhands(args: string[], input = '') {
  const env = { ...process.env, HOME: disk, TMPDIR: disk };
  const cli = repositoryPath('apps/cli/dist/bin.js');
  return spawnSync(process.execPath, [cli, ...args], { cwd: disk, env, input, encoding: 'utf8' });
}

async function serveClass(files = {}) {
  const folder = sample.writeFiles(join(disk, 'class'), {
    'course.yaml': '',
    'roster.csv': sample.ROSTER,
    ...files,
  });
  const log: string[] = [];
  const { url, close: stop } = await startClassServer({ folder, port: 0, log: (line) => log.push(line) });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= stop());
  onTestFinished(close);
  const { codes } = await issueCodes(folder);
  const guest = sample.client(url);
  const { token } = (await guest.login('sara', sample.PASSWORD, codes[0].code)).json;
  return {
    folder,
    log,
    codes,
    guest,
    token,
    close,
    sara: sample.client(url, { authorization: `Bearer ${token}` }),
  };
}

describe.runIf(disk)('on a disk that is nearly full', () => {
  beforeEach(() => {
    for (const name of fs.readdirSync(disk)) fs.rmSync(join(disk, name), { recursive: true });
  });

  test('a file, a group of files and a log stay as they were', async () => {
    const [a, b] = [join(disk, 'a'), join(disk, 'b')];
    await writeWhole(a, 'before');
    const log = openLog(a);
    leave(3 * PAGE);
    const refusal = `${a} cannot be written (ENOSPC). The disk is full. Free some space, and try again.`;
    await expect(writeWhole(a, noise(5 * PAGE))).rejects.toThrow(refusal);
    expect(() => log.append(noise(5 * PAGE))).toThrow(refusal);
    const together = [[a, 'after'] as const, [b, noise(5 * PAGE)] as const];
    expect(() => writeTogetherSync(together)).toThrow('The disk is full');
    log.append(', whole');
    log.close();
    expect([read('a'), fs.readdirSync(disk).sort()]).toEqual(['before, whole', ['a', 'filler']]);
  });

  test('a hand-in that finds no room at all keeps its first time over a restart', async () => {
    const { sara, folder, token, close } = await serveClass();
    const bytes = sample.tarball('@sara/engine', {}, { 'noise.bin': noise(100_000) });
    leave(0);
    expect((await sara.upload(bytes)).status).toBe(507);
    const refusedAt = Date.now();
    await close();
    free();
    const again = await startClassServer({ folder, port: 0, log() {} });
    onTestFinished(again.close);
    const { json } = await sample.client(again.url, { authorization: `Bearer ${token}` }).upload(bytes);
    expect(Date.parse(json.time)).toBeLessThanOrEqual(refusedAt);
  });

  test('a hand-in is refused and keeps its first time, and a receipt waits for room', async () => {
    const header = 'package,version,time,note\r\n@omid/old,1.0.0,2020-01-01 10:00,';
    const ledger = `${header.padEnd(PAGE - 20, 'x')}\r\n`;
    const { sara, folder, log } = await serveClass({ 'received.csv': ledger });
    const bytes = sample.tarball('@sara/engine', {}, { 'noise.bin': noise(1_000_000) });
    leave(60 * PAGE);
    expect(await sara.upload(bytes)).toMatchObject({
      status: 507,
      json: { code: 'not-stored', message: expect.stringContaining('its disk is full') },
    });
    const refusedAt = Date.now();
    expect(log.join()).toContain('Free some space');
    expect([fs.readdirSync(join(folder, 'submissions')), read('class/received.csv')]).toEqual([[], ledger]);

    leave(Math.ceil(bytes.length / PAGE) * PAGE);
    const { status, json } = await sara.upload(bytes);
    expect([status, Date.parse(json.time) < refusedAt]).toEqual([201, true]);
    expect((await sara.get('@sara/engine/-/engine-1.0.0.tgz')).bytes.equals(bytes)).toBe(true);
    expect(read('class/received.csv')).toBe(ledger);
    free();
    await until(() => read('class/received.csv') !== ledger);
    expect(read('class/received.csv')).toBe(`${ledger}@sara/engine,1.0.0,${json.time},\r\n`);
  });

  test('accounts stay whole, a code is not spent, and a sign-out holds', async () => {
    const { sara, guest, codes, folder } = await serveClass();
    leave(0);
    expect((await guest.login('omid', sample.PASSWORD, codes[1].code)).json.code).toBe('not-stored');
    await expect(issueCodes(folder, { ids: ['sara'] })).rejects.toThrow('The disk is full');
    expect((await sara.get('api/me')).status).toBe(200);
    await sara.send('POST', 'api/sign-out');
    expect((await sara.get('api/me')).status).toBe(401);
    free();
    expect((await guest.login('omid', 'another password', codes[1].code)).status).toBe(201);
    expect((await guest.login('sara', sample.PASSWORD)).status).toBe(201);
    expect(fs.readdirSync(folder).filter((name) => name.startsWith('codes'))).toEqual(['codes.html']);
  });

  test('a match waits, and goes on with every action once there is room', async () => {
    const { url, folder, errors } = await startServer({ folder: join(disk, 'rooms') });
    const { code, people } = await startMatch(url, { game: 'race', variant: 'long' });
    leave(0);
    let moves = 0;
    while (errors.length === 0) {
      const { table } = people[moves++ % 2];
      await until(() => table.due().includes(table.seat));
      table.act(table.seat, 1);
      await until(() => !table.unanswered || errors.length > 0);
    }
    expect(errors[0]).toContain('The disk is full');
    expect(loggedActions(folder, code)).toHaveLength(moves - 1);
    free();
    await until(() => people.every(({ table }) => table.view().total === moves));
    await move(people[moves % 2], 2);
    expect(loggedActions(folder, code)).toHaveLength(moves + 1);
  });

  test('a report is not replaced by a part of one', () => {
    const score = ['score', repositoryPath('examples/class'), '--html', 'report.html'];
    expect(manyhands(score).status).toBe(0);
    const report = read('report.html');
    leave(PAGE);
    expect(manyhands(score)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/report\.html cannot be written \(ENOSPC\)\. The disk is full.*\n$/),
    });
    expect([read('report.html'), drafts()]).toEqual([report, []]);
  });

  test('a saved game is not replaced by a part of one', () => {
    manyhands(['play', 'duel', '--plain', '--save', 'saved.json'], 'wait 2\n');
    const saved = read('saved.json');
    leave(0);
    const { stdout, stderr } = manyhands(['play', '--plain', '--resume', 'saved.json'], 'wait 2\n');
    expect(stdout + stderr).toMatch(/could not be saved|cannot be written/);
    expect([read('saved.json'), fs.readdirSync(disk).sort()]).toEqual([saved, ['filler', 'saved.json']]);
  });
});
