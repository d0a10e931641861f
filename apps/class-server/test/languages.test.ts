import { connect } from '@manyhands/class-server/student';
import { expect, test } from 'vitest';
import { tarball, writeFiles } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

test('a student is answered in their own language, and the teacher’s log is in the teacher’s', async () => {
  const { url, folder, log, as } = await serveClass({}, { language: 'he' });
  const sara = connect(url, (await as('sara')).token, 'fa');

  await expect(sara.publish(tarball('@omid/engine'))).rejects.toMatchObject({
    code: 'not-your-scope',
    message: 'sara نمی‌تواند @omid/engine را منتشر کند. "name" را در package.json با "@sara/" شروع کن.',
  });
  expect((await sara.publish(tarball('@sara/engine'))).message).toContain('دریافت شد');
  expect((await sara.withdraw('@sara/engine')).message).toContain('پس گرفته شد');
  expect(log).toContain('sara: פורסמה @sara/engine 1.0.0');

  writeFiles(folder, { 'announcements.md': '## Soon\n' });
  await eventually(() => log.join()).toContain('announcements.md, שורה 1: אין כאן תאריך.');
});
