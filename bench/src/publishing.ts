// A whole class publishes at one moment, to `manyhands class serve` and to plain Verdaccio, each a process of its own.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { issueCodes } from '@manyhands/class-server';
import {
  classFolder,
  client,
  PASSWORD,
  receiptsIn,
  scratch,
  tarball,
} from '../../apps/class-server/test/support/class.ts';

const STUDENTS = 93;
const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);

/** Every tenth is an art pack's 3 MB, and the rest are 50 kB. Noise does not compress. */
const work = ids.map((id, index) => {
  const name = `@${id}/work`;
  return {
    name,
    bytes: tarball(name, {}, { 'noise.bin': randomBytes(index % 10 === 0 ? 3_000_000 : 50_000) }),
  };
});

interface Contender {
  folder: string;
  args: string[];
  codes: Record<string, string>;
  hasReceipt?(name: string): boolean;
}

async function ours(): Promise<Contender> {
  const folder = classFolder({ 'roster.csv': `id,name\n${ids.map((id) => `${id},Sample`).join('\n')}` });
  const { codes } = await issueCodes(folder);
  return {
    folder,
    args: [resolve('../apps/cli/dist/bin.js'), 'class', 'serve', folder, '--port', '0', '--upstream', 'none'],
    codes: Object.fromEntries(codes.map(({ id, code }) => [id, code])),
    hasReceipt: (name) => receiptsIn(folder).some(([received]) => received === name),
  };
}

async function verdaccio(): Promise<Contender> {
  const folder = scratch();
  const config = {
    self_path: join(folder, 'config.yaml'),
    storage: join(folder, 'storage'),
    auth: { htpasswd: { file: join(folder, 'htpasswd') } },
    packages: { '**': { access: '$all', publish: '$authenticated' } },
    log: { type: 'stdout', level: 'fatal' },
  };
  const entry = createRequire(import.meta.resolve('@manyhands/class-server')).resolve('verdaccio');
  const script = `require(${JSON.stringify(entry)}).runServer(${JSON.stringify(config)}).then((server) =>
    server.listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/')))`;
  return { folder, args: ['-e', script], codes: {} };
}

async function start({ args }: Contender) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const url = await new Promise<string>((found, fail) => {
    child.stdout.on('data', (chunk) => /http:\S+/.exec(chunk)?.forEach(found));
    child.on('exit', () => fail(new Error('The server stopped.')));
  });
  /** Of the server's own process, on Linux. Scoring and checking are other processes. */
  const cpuSeconds = () => {
    const stat = `/proc/${child.pid}/stat`;
    const [user, system] = existsSync(stat) ? readFileSync(stat, 'utf8').split(' ').slice(13) : [];
    return (Number(user) + Number(system)) / 100;
  };
  return { url, cpuSeconds, kill: () => child.kill('SIGKILL') && once(child, 'exit') };
}

async function measure(contender: Contender) {
  const server = await start(contender);
  const students = [];
  let headers = {};
  for (const id of ids) {
    const { token } = (await client(server.url).login(id, PASSWORD, contender.codes[id])).json;
    headers = { authorization: `Bearer ${token}` };
    students.push(client(server.url, headers));
  }

  const [began, cpuBefore] = [performance.now(), server.cpuSeconds()];
  const answers = await Promise.all(
    students.map(async (student, index) => {
      const { name, bytes } = work[index] as (typeof work)[number];
      const { status } = await student.npmPublish(name, bytes).catch(() => ({ status: 0 }));
      return { accepted: status === 201, seconds: (performance.now() - began) / 1000 };
    }),
  );
  const cpu = server.cpuSeconds() - cpuBefore;

  await server.kill();
  const again = await start(contender);
  let kept = 0;
  for (const { name, bytes } of work) {
    const address = (await client(again.url, headers).get(name)).json?.versions?.['1.0.0']?.dist.tarball;
    const isWhole = address && (await client(again.url, headers).get(address)).bytes.equals(bytes);
    if (isWhole && (contender.hasReceipt?.(name) ?? true)) kept++;
  }
  await again.kill();
  rmSync(contender.folder, { recursive: true, maxRetries: 5 });

  const seconds = answers.map((answer) => answer.seconds).sort((a, b) => a - b);
  return {
    accepted: answers.filter(({ accepted }) => accepted).length,
    'whole after kill -9': kept,
    'median s': Number(seconds[STUDENTS >> 1]?.toFixed(2)),
    'last s': Number(seconds.at(-1)?.toFixed(2)),
    'server CPU s': Number(cpu.toFixed(2)),
  };
}

const megabytes = work.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;
console.log(`${STUDENTS} students publish ${megabytes.toFixed(0)} MB at one moment`);
const results = { manyhands: await measure(await ours()), verdaccio: await measure(await verdaccio()) };
console.table(results);
if (results.manyhands['whole after kill -9'] < STUDENTS) process.exitCode = 1;
