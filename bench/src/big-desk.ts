// The gallery and the desk of a class ten times the usual size, in which every student has published.
import { rmSync } from 'node:fs';
import { issueCodes, startClassServer } from '@manyhands/class-server';
import {
  classFolder,
  client,
  type Files,
  PASSWORD,
  tarball,
} from '../../apps/class-server/test/support/class.ts';
import { teacherAt } from '../../apps/class-server/test/support/teacher.ts';
import { inventCode } from '../../tools/course/test/support/big-class.ts';
import { seeded } from '../../tools/course/test/support/disguises.ts';

const STUDENTS = 930;
const KINDS = ['game', 'app', 'renderer', 'bot'];
const random = seeded(1);
const ids = Array.from({ length: STUDENTS }, (_, at) => `s${at}`);
const files: Files = { 'roster.csv': `id,name\n${ids.map((id) => `${id},Sample ${id}`).join('\n')}` };
for (const [at, id] of ids.entries()) {
  const fields = { description: 'A sample package', manyhands: { kind: KINDS[at % KINDS.length] } };
  const time = new Date(Date.UTC(2025, 0, 1, 0, at)).toISOString().replaceAll(':', '-');
  files[`submissions/${id}+work+1.0.0+${time}.tgz`] = tarball(`@${id}/work`, fields, {
    'index.js': inventCode(random),
  });
}
const folder = classFolder(files);
const server = await startClassServer({ folder, port: 0 });
try {
  const { codes } = await issueCodes(folder, { ids: ['s0'] });
  const { token } = (await client(server.url).login('s0', PASSWORD, codes[0]?.code)).json;
  const [student, teacher] = [
    client(server.url, { authorization: `Bearer ${token}` }),
    await teacherAt(server.deskUrl),
  ];
  const rows: object[] = [];
  async function measure<Page extends { bytes: Buffer }>(page: string, load: () => Promise<Page>) {
    const start = performance.now();
    const loaded = await load();
    rows.push({
      page,
      kB: Math.round(loaded.bytes.length / 1000),
      ms: Math.round(performance.now() - start),
    });
    return loaded;
  }
  await measure('Grades, the first time', () => teacher.open('/desk/grades'));
  await measure('Grades, again', () => teacher.open('/desk/grades'));
  const one = await teacher.open('/desk/student?id=s0');
  await measure('The preview of a ruling', () => one.send('points', { points: '1', reason: 'A sample' }));
  await measure('Today', () => teacher.open('/desk'));
  await measure('Students', () => teacher.open('/desk/students'));
  await measure('The gallery’s first page', () => student.get('/'));
  await measure('One page of a level', () => student.get('/?shelf=level-core'));
  console.table(rows);
} finally {
  await server.close();
  rmSync(folder, { recursive: true, maxRetries: 3 });
}
