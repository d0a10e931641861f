import { readFileSync } from 'node:fs';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { tarball, writeFiles } from './support/class.ts';
import { eventually, serveClass } from './support/serve.ts';

const ENGINE = readFileSync(repositoryPath('tools/course/test/duels/ticks.js'), 'utf8');
const engine = (name, more = '') =>
  tarball(name, {}, { 'index.js': ENGINE + more, 'README.md': 'A sample.\n\n    get_status()' });
const obeying = (name) =>
  tarball(
    name,
    {},
    { 'index.js': ENGINE.replaceAll('20', '25'), 'README.md': 'A sample.\n\n    get_status()' },
  );
const announce = (date, yaml) => `## ${date} A sample change\n\n\`\`\`contract\n${yaml}\n\`\`\`\n`;
const STRONGER = announce('2020-01-10', 'duel: { health: 25 }');
const healthIn = async (student) => (await student.get('api/contract')).json.options.duel?.health;
const checkOf = async (student, name) =>
  (await student.get('api/packages')).json.find((listing) => listing.name === name).check;

test('a change comes into force at its time, unseen before, and packages are checked again', async () => {
  const { as, folder } = await serveClass();
  const sara = await as('sara');
  await sara.upload(engine('@sara/engine'));
  await eventually(async () => (await checkOf(sara, '@sara/engine'))?.ok).toBe(true);

  const later = announce('2999-01-01', 'require: [get_secret]');
  const soon = new Date(Date.now() + 3000).toISOString().replace(/\.\d+/, '');
  writeFiles(folder, { 'announcements.md': later + announce(soon, 'duel: { health: 25 }') });
  await eventually(async () => (await checkOf(sara, '@sara/engine'))?.ok).toBe(false);
  expect((await sara.get('gallery/contract')).text).toMatch(/has not followed a change.*25 health, not 20/);
  expect((await sara.get('')).text).toContain('@sara/engine does not keep the contract');
  expect((await (await as('omid')).get('')).text).not.toContain('does not keep');
  for (const path of ['', 'gallery/contract', 'api/contract', 'api/outlook', 'api/packages'])
    expect((await sara.get(path)).text).not.toContain('get_secret');
});

test('work whose level had closed is judged by the contract of its time, unless its team has more time', async () => {
  const { as } = await serveClass({
    'course.yaml':
      'timeZone: UTC\nlevels:\n  - { id: core, rank: 1, kinds: [game], closes: "2020-01-09 24:00" }',
    'rulings.yaml': '- { extend: core, team: omid, until: "2020-01-20", reason: Sample }',
    'announcements.md': STRONGER,
  });
  const [sara, omid] = [await as('sara'), await as('omid')];
  await sara.upload(engine('@sara/engine'));
  await omid.upload(engine('@omid/engine'));
  await eventually(async () => (await checkOf(sara, '@omid/engine'))?.ok).toBe(false);
  expect((await checkOf(sara, '@sara/engine')).ok).toBe(true);
  expect((await sara.get('gallery/package/@sara/engine')).text).toContain('the contract of its time');
  expect((await sara.get('gallery/package/@omid/engine')).text).not.toContain('the contract of its time');

  // A late fix that obeys is not told to go back.
  await sara.upload(obeying('@sara/fixed'));
  await eventually(() => checkOf(sara, '@sara/fixed')).toMatchObject({ ok: true });
  expect((await sara.get('gallery/package/@sara/fixed')).text).not.toContain('the contract of its time');
});

test('an app with two engines is hosted by the contract of the one that it plays', async () => {
  const { as } = await serveClass({ 'announcements.md': STRONGER });
  const [sara, omid, noam] = [await as('sara'), await as('omid'), await as('noam')];
  await sara.upload(obeying('@sara/engine'));
  await omid.upload(engine('@omid/engine'));
  await eventually(async () => (await checkOf(sara, '@omid/engine'))?.ok).toBe(false);
  const dependencies = { '@omid/engine': '1.0.0', '@sara/engine': '1.0.0' };
  for (const first of ['sara', 'omid']) {
    const config = `import { description } from '@manyhands/game-duel/description';
const engines = { '@omid/engine': () => import('@omid/engine'), '@sara/engine': () => import('@sara/engine') };
export default { games: [{ ...description, classic: { ...description.classic, engines, first: '@${first}/engine' } }] };`;
    await noam.upload(
      tarball(`@owls/${first}`, { manyhands: { kind: 'app' }, dependencies }, { 'config.js': config }),
    );
  }
  const healths = async () => {
    const apps = (await sara.get('api/games')).json.filter(({ isApp }) => isApp);
    const healthOf = ({ variants = {} }) => Object.values(variants)[0]?.health ?? 20;
    return Object.fromEntries(apps.map((about) => [about.key, healthOf(about)]));
  };
  await eventually(healths).toEqual({ '@owls/sara': 25, '@owls/omid': 20 });
});

test('a slip in a block leaves the last good contract in force, over a restart too', async () => {
  const { as, folder, log, restart } = await serveClass({ 'announcements.md': STRONGER });
  const sara = await as('sara');
  expect(await healthIn(sara)).toBe(25);
  writeFiles(folder, {
    'announcements.md': `${STRONGER.replace('25', '3O')}\n## 2020-01-11 Bring a laptop\n`,
  });
  await eventually(() => log.join('\n')).toMatch(/announcements\.md\D+4.*"3O".*under the last good contract/);
  await restart();
  expect(await healthIn(sara)).toBe(25);
  expect((await sara.get('')).text).toMatch(/Bring a laptop.*25 health/s);

  writeFiles(folder, { 'announcements.md': STRONGER.replace('25', '30') });
  await eventually(() => healthIn(sara)).toBe(30);
  writeFiles(folder, { 'announcements.md': '' });
  await eventually(() => healthIn(sara)).toBe(undefined);
});

test('a student asks by the form or by publishing, and the teacher answers with the line that the log gives', async () => {
  const { as, folder, log, restart, guest } = await serveClass();
  const [sara, omid] = [await as('sara'), await as('omid')];
  const ask = (fields, who = sara) => who.send('POST', 'gallery/contract', fields);
  const topic = { what: 'topic', name: 'For loops', why: '<b>We need it</b>' };
  expect([(await ask(topic)).status, (await ask(topic)).status]).toEqual([303, 303]);
  expect((await ask(topic, guest)).status).toBe(401);
  expect(await ask({ what: 'function', name: 'a", reason: x' })).toMatchObject({
    status: 400,
    text: expect.stringContaining('as in your code'),
  });
  await sara.upload(engine('@sara/engine', '\nexport const get_range = () => 5;'));
  const lines = () => log.flatMap((line) => /- \{ approve.*/.exec(line) ?? []);
  await eventually(lines).toEqual([
    '- { approve: topic, name: "for-loops", reason: "…" }',
    '- { approve: function, name: "get_range", package: "@sara/engine", reason: "…" }',
  ]);

  await restart();
  const states = async (who) => (await who.get('gallery/contract')).text.match(/Waiting|Approved|Refused/g);
  expect([await states(sara), await states(omid)]).toEqual([['Waiting', 'Waiting'], null]);
  const [first, second] = lines();
  writeFiles(folder, {
    'rulings.yaml': `${first}\n${second.replace('approve', 'refuse').replace('…', 'Not now')}`,
  });
  await eventually(() => states(sara)).toEqual(['Approved', 'Refused']);
  expect((await omid.get('api/outlook')).json).toMatchObject({
    course: { topics: expect.arrayContaining(['for-loops']) },
    answers: [{ name: 'for-loops' }],
  });
  expect((await checkOf(sara, '@sara/engine')).notes[0].message).toMatch(/refused get_range.*Not now/);
  expect(lines()).toHaveLength(2);

  const statuses = [];
  for (let count = 0; count < 11; count++) statuses.push((await ask({ name: `f${count}` }, omid)).status);
  expect(statuses).toEqual([...Array(10).fill(303), 429]);
});
