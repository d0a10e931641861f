// A whole class types in the workshop, against `manyhands class serve` and against a server that only writes what it gets.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { issueCodes } from '@manyhands/class-server';
import { projectServer } from '@manyhands/project-store';
import type { Changes } from '@manyhands/project-store/format';
import { classFolder, client, PASSWORD } from '../../apps/class-server/test/support/class.ts';

const STUDENTS = 93;
const SECONDS = Number(process.env.SECONDS_OF_TYPING ?? 60);
const [SAVE_EVERY_MS, LOOK_EVERY_MS, GOAL_MS] = [2000, 3000, 200];
const PROJECT = 'a'.repeat(12);
const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);

const noise = (count: number, folder: string, size: number): Changes =>
  Array.from({ length: count }, () => [`${folder}/${randomBytes(20).toString('hex')}`, randomBytes(size)]);

/** It writes each save to a file and waits for the disk. It checks nothing, and can give nothing back. */
const PLAIN = `
  const { writeFile } = require('node:fs/promises');
  const server = require('node:http').createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const [, , , id, , project] = request.url.split('/');
    if (project) await writeFile(id, body, { flush: true });
    response.setHeader('content-type', 'application/json').end('{"revision":"1"}');
  });
  server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/'));`;

async function start(args: string[], cwd: string) {
  const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise<string>((found, fail) => {
    child.stdout.on('data', (chunk) => /http:\S+/.exec(chunk)?.forEach(found));
    child.on('exit', () => fail(new Error('The server stopped.')));
  });
  /** Known only on Linux. */
  const cpuSeconds = () => {
    const stat = `/proc/${child.pid}/stat`;
    const [user, system] = existsSync(stat) ? readFileSync(stat, 'utf8').split(' ').slice(13) : [];
    return (Number(user) + Number(system)) / 100;
  };
  return { url, cpuSeconds, kill: () => child.kill('SIGKILL') && once(child, 'exit') };
}

async function measure(args: string[], isOurs: boolean) {
  const folder = classFolder({ 'roster.csv': `id,name\n${ids.map((id) => `${id},Sample`).join('\n')}` });
  const { codes } = await issueCodes(folder);
  let server = await start(args, folder);
  const students = [];
  for (const { id, code } of codes) {
    const { token } = (await client(server.url).login(id, PASSWORD, code)).json;
    const headers = { authorization: `Bearer ${token}` };
    const projects = () => projectServer(new URL('api/', server.url), id, () => headers);
    const student = {
      id,
      projects,
      page: client(server.url, headers),
      saves: 0,
      over: '',
      text: Buffer.alloc(0),
    };
    const files = [
      ...noise(1000, '.git/objects', 400),
      ...noise(20, 'src', 8000),
      ...noise(4, 'art', 100_000),
    ];
    student.over = (await projects().save(PROJECT, { id: 'bench-0', over: '' }, files)) ?? '';
    students.push(student);
  }

  const times = { saves: [] as number[], others: [] as number[] };
  const [began, cpuBefore] = [performance.now(), server.cpuSeconds()];
  /** A request is timed from when it was due, so a server that holds up its students is not flattered. */
  async function repeat(everyMs: number, into: number[], ask: () => Promise<unknown>) {
    for (let due = began + Math.random() * everyMs; due < began + SECONDS * 1000; due += everyMs) {
      await setTimeout(due - performance.now());
      await ask();
      into.push(performance.now() - due);
    }
  }
  await Promise.all(
    students.flatMap((student, index) => [
      repeat(SAVE_EVERY_MS, times.saves, async () => {
        const [text, id] = [randomBytes(8000), `bench-${++student.saves}`];
        const commit = (student.saves + index) % 30 === 0 ? noise(6, '.git/objects', 1000) : [];
        const changes: Changes = [['src/game.js', text], ...commit];
        const over = await student.projects().save(PROJECT, { id, over: student.over }, changes);
        if (!over) throw new Error('A save was not taken.');
        Object.assign(student, { over, text });
      }),
      repeat(LOOK_EVERY_MS, times.others, () => student.projects().list()),
      repeat(LOOK_EVERY_MS, times.others, () => student.page.get('api/me')),
      repeat(LOOK_EVERY_MS, times.others, () =>
        student.page.send('POST', `api/work/${student.id}/news`, { under: [], has: {} }),
      ),
    ]),
  );

  const cpu = server.cpuSeconds() - cpuBefore;
  await server.kill();
  let kept = 0;
  if (isOurs) {
    server = await start(args, folder);
    for (const { projects, text } of students) {
      const stored = new Map((await projects().news(PROJECT, '')).changes).get('src/game.js');
      if (stored && text.equals(stored)) kept++;
    }
    await server.kill();
  }
  rmSync(folder, { recursive: true, maxRetries: 5 });

  const rank = (list: number[], share: number) =>
    Number(list.sort((a, b) => a - b)[Math.ceil(list.length * share) - 1]?.toFixed(1));
  return {
    saves: times.saves.length,
    'median ms': rank(times.saves, 0.5),
    '99th ms': rank(times.saves, 0.99),
    'slowest ms': rank(times.saves, 1),
    'other requests, 99th ms': rank(times.others, 0.99),
    'server CPU s': Number(cpu.toFixed(1)),
    ...(isOurs && { 'whole after kill -9': kept }),
  };
}

console.log(`${STUDENTS} students each save every ${SAVE_EVERY_MS / 1000} s for ${SECONDS} s`);
const serve = [
  resolve('../apps/cli/dist/bin.js'),
  'class',
  'serve',
  '.',
  '--port',
  '0',
  '--upstream',
  'none',
];
const results = { manyhands: await measure(serve, true), plain: await measure(['-e', PLAIN], false) };
console.table(results);
if (results.manyhands['99th ms'] >= GOAL_MS || results.manyhands['whole after kill -9'] !== STUDENTS)
  process.exitCode = 1;
