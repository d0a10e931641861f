import { join } from 'node:path';
import { createApp, earningsOf } from '@manyhands/scaffold';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { edit, galleryOf, listing, make, read, scratch } from './support.ts';

const gallery = galleryOf(
  listing('engine', '@sara/engine', { version: '1.2.0' }),
  listing('engine', '@sara/second'),
  listing('engine', '@reza/broken', { check: { ok: false }, provides: [] }),
  listing('engine', '@reza/new', { check: null, provides: [] }),
  listing('game', '@noam/sticks'),
  listing('game', '@tal/sticks'),
  listing('art', '@sara/art'),
  listing('art', '@omid/art'),
  listing('bot', '@tal/bot'),
  listing('tutorial', '@lior/loops', { topic: 'loops' }),
  listing('tutorial', '@dana/loops', { topic: 'loops' }),
  listing('tutorial', '@dana/git', { topic: 'git' }),
);
const compose = (picks, folder = scratch(), more = {}) =>
  createApp(folder, { name: '@omid/app', picks, gallery, ...more });
const manifestOf = (folder) => JSON.parse(read(folder, 'package.json'));
const inShort = (earnings) =>
  earnings.map(({ listing, author, user, why }) => `${listing.name} ${why ?? `${author} ${user}`}`);

function importsOf(folder) {
  const settings = { bundle: true, format: 'esm', packages: 'external', write: false, metafile: true };
  const { metafile } = buildSync({ entryPoints: [join(folder, 'config.js')], ...settings });
  return Object.values(metafile.inputs).flatMap(({ imports }) => imports.map(({ path }) => path));
}

test('package.json records each use, and the config imports it', async () => {
  const picks = {
    games: ['Sara/Engine ', '@noam/sticks'],
    art: ['@sara/art'],
    bots: ['@tal/bot'],
    tutorials: ['@dana/git'],
  };
  const { folder } = await compose(picks);
  const { dependencies, devDependencies } = manifestOf(folder);
  expect(dependencies).toEqual({
    '@noam/sticks': '1.0.0',
    '@sara/art': '1.0.0',
    '@sara/engine': '1.2.0',
    '@tal/bot': '1.0.0',
  });
  expect(devDependencies['@dana/git']).toBe('1.0.0');
  expect(importsOf(folder)).toEqual(expect.arrayContaining(Object.keys(dependencies)));
});

test('each choice says what it gives, or why it gives nothing', async () => {
  const { earnings } = await compose({
    games: ['@sara/second', '@sara/engine', 'island'],
    art: ['@sara/art', '@omid/art'],
    tutorials: ['@lior/loops', '@dana/loops', '@dana/git'],
  });
  expect(inShort(earnings)).toEqual([
    '@sara/second counted-once',
    '@sara/engine 2 1.5',
    '@manyhands/game-island kit',
    '@sara/art 2 1.5',
    '@omid/art own-team',
    '@lior/loops extra-tutorial',
    '@dana/loops 2 1.5',
    '@dana/git 2 1.5',
  ]);
  const flat = { ...gallery, levels: [{ id: 'all', rank: 1, kinds: ['tutorial', 'bot', 'app'] }] };
  const chosen = [listing('bot', '@tal/bot'), listing('tutorial', '@dana/git')];
  expect(inShort(earningsOf(chosen, 'omid', flat))).toEqual(['@tal/bot same-level', '@dana/git 2 1.5']);
});

test('it knows of the limit in a level, the team’s other uses, topics, slots and held packages', () => {
  const art = (name, slot) =>
    listing('art', name, {
      provides: [{ role: 'art', entry: '.', export: 'default', pack: { pictures: { [slot]: {} } } }],
    });
  const chosen = [
    ...['a', 'b', 'c', 'd', 'e'].map((id) => listing('engine', `@${id}/engine`)),
    art('@a/art', 'duel/castle'),
    art('@b/art', 'island/robber'),
    listing('tutorial', '@a/loops', { topic: 'loops' }),
    listing('tutorial', '@a/git', { topic: 'git' }),
  ];
  const known = {
    ...galleryOf(...chosen),
    usesPerLevel: 3,
    topics: ['git'],
    held: ['@a/art'],
    uses: [
      { user: '@omid/bot', used: '@e/engine' },
      { user: '@omid/app', used: '@d/engine' },
    ],
  };
  expect(inShort(earningsOf(chosen, 'omid', known, { app: '@omid/app' }))).toEqual([
    ...['a', 'b', 'c', 'd'].map((id) => `@${id}/engine 1.2 0.9`),
    '@e/engine used-already',
    '@a/art 0 1.5',
    '@b/art no-slots',
    '@a/loops unlisted-topic',
    '@a/git 2 1.5',
  ]);
});

test.each([
  [{ games: ['@sara/engin'] }, /has no @sara\/engin\. Pick from: .*@sara\/engine/],
  [{ art: ['@sara/engine'] }, '@sara/engine is not an art pack'],
  [{ games: ['@reza/broken'] }, 'could not find an engine or a game in @reza/broken'],
  [{ games: ['@reza/new'] }, 'has not checked @reza/new yet'],
  [{ games: ['@noam/sticks', '@tal/sticks'] }, 'are both for the game "sticks"'],
  [{ games: ['island'], bots: ['@tal/bot'] }, '@tal/bot plays "duel", which is not in this app'],
])('%j is refused, and nothing is written', async (picks, words) => {
  const folder = scratch();
  await expect(compose(picks, folder)).rejects.toThrow(words);
  expect(() => manifestOf(folder)).toThrow('ENOENT');
});

test('a title and a classmate’s names stay text', async () => {
  const title = `'"\\\n\`\${fail()}</script>\u2028سلام`;
  const provides = [{ role: 'art', entry: "./x'; fail(); '", export: "a' } from 'b" }];
  const odd = galleryOf(listing('art', '@9/9', { provides }));
  const { folder } = await compose({ art: ['@9/9'] }, scratch(), { title, gallery: odd });
  expect(importsOf(folder).filter((path) => !path.startsWith('@manyhands/'))).toEqual(["@9/9/x'; fail(); '"]);
  const name = /^ {2}name: ([^\n]*),$/m.exec(read(folder, 'config.js'))[1];
  expect(new Function(`return ${name}`)()).toBe(title);
});

test('composing again changes the uses, and loses nothing of the student’s', async () => {
  const folder = await make('app', '@omid/app');
  await compose({ games: ['@sara/engine'], tutorials: ['@dana/loops'] }, folder);
  edit(folder, 'config.js', 'export default', '// my note\nexport default');
  edit(folder, 'package.json', '"1.0.0"', '"1.1.0"');
  const { earnings } = await compose({ games: ['@noam/sticks'], tutorials: ['@lior/loops'] }, folder);
  expect(manifestOf(folder)).toMatchObject({ version: '1.1.0', devDependencies: { '@dana/loops': '1.0.0' } });
  expect(manifestOf(folder).dependencies).toEqual({ '@noam/sticks': '1.0.0' });
  expect(read(folder, 'config.js')).toContain('// my note');
  expect(inShort(earnings)).toContain('@lior/loops extra-tutorial');
  await expect(compose({}, await make('engine'))).rejects.toThrow('is not an empty folder');
});

test('the kit’s games come with bots of three strengths, as in a new app', async () => {
  const { folder } = await compose({ games: ['duel', 'island'] });
  expect(read(folder, 'config.js').match(/easy: random\d?, normal: greedy\d?, hard: strong/g)).toHaveLength(
    2,
  );
  expect(read(await make('app'), 'config.js')).toContain('hard: strong');
});

test('tic-tac-toe has a hard bot, and a classmate’s bot takes the place of the normal one', async () => {
  const { folder } = await compose({ games: ['duel', 'tic-tac-toe'], bots: ['@tal/bot'] });
  expect(read(folder, 'config.js').match(/(?<=bots: ).*/g)).toEqual([
    "{ easy: random, hard: strong, '@tal/bot': talBot },",
    '{ normal: ticTacToeBot, hard: searchBot(ticTacToe) },',
  ]);
  expect(Object.keys(manifestOf(folder).devDependencies)).toContain('@manyhands/arena');
});

test('the title outlasts composing again, and describes the app until the student does', async () => {
  const title = "Omid's \\ قلعه";
  const { folder } = await compose({}, scratch(), { title });
  const first = read(folder, 'config.js');
  await compose({}, folder);
  expect([read(folder, 'config.js'), manifestOf(folder).description]).toEqual([first, title]);
  await compose({}, folder, { title: 'Second' });
  edit(folder, 'package.json', '"Second"', '"My own words"');
  await compose({}, folder, { title: 'Third' });
  expect(read(folder, 'config.js')).toContain("name: 'Third'");
  expect(manifestOf(folder).description).toBe('My own words');
});
