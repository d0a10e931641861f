import { expect, test } from 'vitest';
import { tarball } from './support/class.ts';
import { serveClass } from './support/serve.ts';
import { APP, ENGINE } from './support/work.ts';

test('a student’s page leads to the lines of their short work, which the teacher may hold', async () => {
  const served = await serveClass({ 'course.yaml': 'title: Sample class\ntimeZone: UTC\n' });
  await (await served.as('sara')).upload(tarball('@sara/engine', {}, ENGINE));
  await (await served.as('omid')).upload(tarball('@omid/app', ...APP));
  const { open } = await served.teacher();
  const work = await (await open('/desk/student?id=omid&wait=1')).follow('rest on a short piece');
  expect(work.text).toMatch(/Work to read.*has code of its own in.*uses @sara\/engine from.*import/s);
  const shown = await work.send('rule', { press: 'Hold the submission', reason: 'It does nothing' });
  expect(shown.text).toMatch(/One student’s total changes.*omid 1\.5 0/);
});
