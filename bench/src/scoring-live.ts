// How soon the gallery and the desk of a real `manyhands class serve` show what a publish does to the points.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { issueCodes } from '@manyhands/class-server';
import { classFolder, client, PASSWORD, scratch } from '../../apps/class-server/test/support/class.ts';
import { teacherAt } from '../../apps/class-server/test/support/teacher.ts';
import { inventCode } from '../../tools/course/test/support/big-class.ts';
import { type Files, writeFiles } from '../../tools/course/test/support/class-folder.ts';
import { seeded } from '../../tools/course/test/support/disguises.ts';
import { composeOn, ENGINES, engineFiles, packed, versionOf } from './scoring/composed.ts';

const [STUDENTS, VERSIONS, PUBLISHES] = [93, 5, 9];
const ids = Array.from({ length: STUDENTS }, (_, index) => `s${index}`);
const random = seeded(1);
const workspace = scratch();
const apps: Files[] = [];
for (const index of ENGINES.keys()) apps.push(await composeOn(index, workspace));

const own = ids.map(() => inventCode(random, 4));
function appOf(index: number, patch: number, engine = index): Buffer {
  own[index] += inventCode(random, 1).replace('step0', `more${patch}`);
  return packed(
    versionOf(apps[engine % apps.length] as Files, `s${index}`, `1.0.${patch}`, own[index] as string),
  );
}
function engineOf(index: number, patch: number): Buffer {
  const files = engineFiles(index);
  const manifest = { ...JSON.parse(`${files['package.json']}`), version: `1.0.${patch}` };
  return packed({
    ...files,
    'package.json': JSON.stringify(manifest),
    'index.js': `${files['index.js']}// ${patch}\n`,
  });
}

const folder = classFolder({ 'roster.csv': `id,name\n${ids.map((id) => `${id},Sample ${id}`).join('\n')}` });
for (let patch = 0; patch < VERSIONS; patch++) {
  for (const [index, id] of ids.entries()) {
    const time = new Date(Date.UTC(2025, 0, 1 + patch, 0, index)).toISOString().replaceAll(':', '-');
    const bytes = index < ENGINES.length ? engineOf(index, patch) : appOf(index, patch);
    writeFiles(folder, { [`submissions/${id}+work+1.0.${patch}+${time}.tgz`]: bytes });
  }
}
const { codes } = await issueCodes(folder);

const command = ['../apps/cli/dist/bin.js', 'class', 'serve', folder, '--port', '0', '--upstream', 'none'];
const server = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] });

/** On Linux, the CPU time of the process that scores, which says more than the clock does on a busy machine. */
function scoringSeconds(): number {
  const read = (path: string) => (existsSync(`/proc/${path}`) ? readFileSync(`/proc/${path}`, 'utf8') : '');
  const children = read(`${server.pid}/task/${server.pid}/children`).split(' ');
  const scorer = children.find((pid) => pid && read(`${pid}/cmdline`).includes('desk-worker'));
  const [user, system] = read(`${scorer}/stat`).split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
}

try {
  const deskUrl = await new Promise<string>((found, fail) => {
    server.stdout.on('data', (chunk) => /http:\S+\/desk\S+/.exec(chunk)?.forEach(found));
    server.on('exit', () => fail(new Error('The server stopped.')));
  });
  const url = new URL('/', deskUrl).href;
  const teacher = await teacherAt(deskUrl);
  async function signIn(index: number) {
    const { code } = codes.find(({ id }) => id === ids[index]) ?? {};
    const { token } = (await client(url).login(`s${index}`, PASSWORD, code)).json;
    return client(url, { authorization: `Bearer ${token}` });
  }
  type Student = Awaited<ReturnType<typeof signIn>>;
  async function untilScored(student: Student): Promise<void> {
    while (!(await student.get('/api/findings')).json.upToDate) await sleep(25);
  }
  const authors: Student[] = [];
  for (const index of ENGINES.keys()) authors.push(await signIn(index));
  await untilScored(authors[0] as Student);

  const rows = [];
  for (let turn = 0; turn < PUBLISHES; turn++) {
    // An app moves to another engine, whose author gains. Every third time, an engine that thirty apps use is new.
    const isEngine = turn % 3 === 2;
    const index = isEngine ? Math.floor(turn / 3) % ENGINES.length : 10 * (turn + 1);
    const student = isEngine ? (authors[index] as Student) : await signIn(index);
    const author = authors[(index + 1) % ENGINES.length] as Student;
    const bytes = isEngine ? engineOf(index, VERSIONS + turn) : appOf(index, VERSIONS, index + 1);
    const total = async () => /class="total">([^<]+)/.exec((await author.get('/gallery/points')).text)?.[1];
    const grades = async () => (await teacher.open('/desk/grades')).text;
    const before = [await total(), await grades()];
    await sleep(3000);

    const [began, cpuBefore] = [performance.now(), scoringSeconds()];
    const timed = async (look: () => Promise<string | undefined>) => ({
      shown: await look(),
      seconds: Number(((performance.now() - began) / 1000).toFixed(2)),
    });
    const { status, text } = await student.upload(bytes);
    if (status !== 201) throw new Error(text);
    const [gallery, desk] = await Promise.all([timed(() => untilScored(student).then(total)), timed(grades)]);
    if (!isEngine && (gallery.shown === before[0] || desk.shown === before[1]))
      throw new Error('The points did not change.');
    rows.push({
      published: isEngine ? 'an engine' : 'an app',
      'gallery s': gallery.seconds,
      'desk s': desk.seconds,
      'scoring CPU s': Number((scoringSeconds() - cpuBefore).toFixed(2)),
    });
  }
  console.log(`${STUDENTS} students with ${VERSIONS} versions each, timed from the start of the upload`);
  console.table(rows);
} finally {
  if (server.kill('SIGTERM')) await once(server, 'exit');
  for (const made of [folder, workspace]) rmSync(made, { recursive: true, maxRetries: 5 });
}
