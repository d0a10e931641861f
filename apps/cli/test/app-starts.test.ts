import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp, createApp } from '@manyhands/scaffold';
import { expect, onTestFinished, test } from 'vitest';
import { ownCode, submission, writeClass } from '../../../tools/course/test/support/class-folder.ts';
import { manyhands } from './run.ts';

const pack = (slot: string) => ({ pictures: { [slot]: {} } });
const artFiles = (slot: string, sound: string) => ({
  'index.js': `export default { format: 1, id: 'a', sounds: { '${slot}': { src: new URL('./own.wav', import.meta.url).href } } };`,
  'own.wav': Buffer.from(`\0${sound.repeat(99)}`),
});
const CLASSWORK = [
  [
    '@sara/engine',
    'game',
    { role: 'engine', export: '*' },
    { 'index.js': `export function get_status() {${ownCode('sara')}}` },
  ],
  [
    '@dana/look',
    'game',
    { role: 'presenter', export: 'default', game: 'duel' },
    { 'index.js': `export default { game: 'duel', scene() {${ownCode('dana')}} };` },
  ],
  [
    '@lior/art',
    'art',
    { role: 'art', export: 'default', pack: pack('duel/death') },
    artFiles('duel/death', 'lior'),
  ],
  [
    '@noam/art',
    'art',
    { role: 'art', export: 'default', pack: pack('island/dice') },
    artFiles('island/dice', 'noam'),
  ],
] as const;

const gallery = {
  points: { unmodified: { user: 1.5, author: 2 } },
  levels: [['game', 'art'], ['app']].map((kinds, rank) => ({ id: kinds[0], rank, kinds })),
  packages: CLASSWORK.map(([name, kind, part]) => ({
    ...{ name, kind, version: '1.0.0', description: '', users: 0, check: { ok: true }, authors: [] },
    team: name.slice(1, 5),
    provides: [{ entry: '.', ...part }],
  })),
};

test.each([
  ['config', 'config.js'],
  ['presenter', 'screens.js'],
  ['canvas', 'draw.js'],
])('the %s start is nobody’s, and with code of one’s own it earns what compose said', async (start, file) => {
  const ids = ['sara', 'dana', 'lior', 'noam', 'kept', 'also', 'busy'];
  const folder = writeClass(ids, ...CLASSWORK.map(([name, kind, , files]) => submission(name, kind, files)));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const presenters = start === 'canvas' ? [] : ['@dana/look'];
  const picks = { games: ['@sara/engine'], presenters, art: ['@lior/art', '@noam/art'] };
  const promised = {};
  for (const id of ['kept', 'also', 'busy']) {
    const app = join(folder, 'submissions', id);
    const { earnings } = await createApp(app, {
      name: `@${id}/app`,
      title: `${id}’s game`,
      start,
      gallery,
      picks,
    });
    promised[id] = earnings.reduce((sum, { user }) => sum + user, 0);
    for (const [name] of CLASSWORK)
      cpSync(join(folder, 'submissions', name.slice(1).replace('/', '-')), join(app, 'node_modules', name), {
        recursive: true,
      });
    if (id === 'busy') appendFileSync(join(app, file), ownCode(id));
    // Other numbers and words are no code of one's own.
    if (id === 'also')
      writeFileSync(
        join(app, file),
        `${readFileSync(join(app, file), 'utf8').replace(/\b(60?|390)\b/g, '7')}// Mine\n`,
      );
    await buildApp(app);
  }
  const { students, uses, findings } = JSON.parse(manyhands('score', folder, '--json').stdout);
  const totalOf = (id: string) => students.find((student) => student.id === id).total;
  const ofApps = findings.filter((finding) => finding.package.endsWith('/app'));
  expect(ofApps.map((finding) => `${finding.rule} ${finding.package}`).sort()).toEqual([
    'no-original-file @also/app',
    'no-original-file @kept/app',
    ...['also', 'busy', 'kept'].map((id) => `unused-dependency @${id}/app`),
  ]);
  expect(
    uses
      .filter(({ user }) => user === '@busy/app')
      .map(({ used, state }) => `${used} ${state}`)
      .sort(),
  ).toEqual([...presenters, '@lior/art', '@sara/engine'].map((name) => `${name} unmodified`));
  expect([totalOf('kept'), totalOf('also'), totalOf('busy')]).toEqual([0, 0, promised.busy]);
  expect(promised.busy).toBe(start === 'canvas' ? 3 : 4.5);
});
