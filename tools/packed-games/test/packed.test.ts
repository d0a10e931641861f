import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { estimateChances, playMatch, settingsOf } from '@manyhands/arena';
import { composeApp, createMatch, manualClock, resumeMatch, seededChance } from '@manyhands/core';
import { GameFault, openGame } from '@manyhands/packed-games';
import { packGames } from '@manyhands/packed-games/node';
import { repositoryPath } from '@manyhands/testing';
import { expect, onTestFinished, test } from 'vitest';

const sample = (name) => repositoryPath(`examples/class/submissions/${name}`);

function packageOf(files, manifest = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'manyhands-packed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const all = {
    'package.json': JSON.stringify({ name: '@sample/count', exports: './index.js', ...manifest }),
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A game that runs `applying`, on its third line, for each action. */
const counting = (applying, more = '') => `export const game = {
  id: 'count', version: 1, players: [1], due: () => [0], actions: () => [1], outcome: () => undefined,
  apply(state, seat, action, tools) { ${applying} },
  setup: () => ({ cells: new Int8Array(2) }), ${more} };
export const presenter = { game: 'count', scene: () => ({ width: 1, height: 1, items: [] }) };`;

async function opened(folder, settings) {
  const [packed] = (await packGames(folder)).games;
  return { packed, ...(await openGame(JSON.parse(JSON.stringify(packed)), settings)) };
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

/** The scene that a session shows early in a replay. */
function shown({ game, presenter }, replay) {
  let stage = null;
  const renderer = {
    open(given) {
      stage = given;
      return { refresh() {}, play() {}, refuse() {}, close() {} };
    },
  };
  const table = (clock, watch) => resumeMatch(game, replay, { clock, watch, steps: 5 });
  composeApp({ game, presenter, renderer }).play({ table, clock: manualClock() });
  return JSON.parse(JSON.stringify(stage.scene({ medium: 'pixels', narrow: false })));
}

test.each(['fox-paddles', 'heron-eights'])(
  '%s plays and looks the same in the sandbox as outside',
  async (name) => {
    const { description: outside } = await import(pathToFileURL(join(sample(name), 'index.js')).href);
    const inside = await opened(sample(name));
    for (const seed of [1, 2]) {
      const [theirs, ours] = [outside, inside].map((description) => {
        const { game, bots } = description;
        return playMatch(game, [bots.normal, bots.hard], { ...settingsOf(description), seed, replay: true });
      });
      expect(ours).toEqual({ ...theirs, finished: true });
      expect(shown(inside, ours.replay)).toEqual(shown(outside, ours.replay));
      const chances = ({ game }) =>
        estimateChances(game, ours.replay, { step: 3, playouts: 3, maxTime: 20_000 });
      expect(chances(inside)).toEqual(chances(outside));
    }
  },
);

test('a state keeps what JSON would lose, and a move can be taken back', async () => {
  const { game } = await opened(
    packageOf({ 'index.js': counting('state.same ??= state.cells; state.same[1]++;') }),
  );
  const match = createMatch(game);
  for (const _ of [1, 2, 3]) match.act(0, 1);
  match.undo(0);
  expect(match.view().cells).toEqual([0, 2]);
});

test('the code has nothing of its host', async () => {
  const looking = `tools.emit('saw', [typeof process, typeof document, typeof fetch].join());`;
  const match = createMatch((await opened(packageOf({ 'index.js': counting(looking) }))).game);
  const seen = [];
  match.events().on('saw', (types) => seen.push(types));
  match.act(0, 1);
  expect(seen).toEqual(['undefined,undefined,undefined']);
});

test.each([
  ['null.x', 'thrown', /^In apply\(\): TypeError: .* \(index\.js:3\)$/],
  ['for (;;);', 'time', /^In apply\(\): The code ran for too long.* \(index\.js:3\)$/],
  ['for (const all = []; ; ) all.push(new Uint8Array(1e7));', 'memory', /too much memory/],
  ["tools.emit('long', 'x'.repeat(3e6));", 'memory', /too much memory/],
])('%s is a fault with its place, and the game can be renewed', async (applying, kind, words) => {
  const { game, renew } = await opened(packageOf({ 'index.js': counting(applying) }));
  const fault = thrownBy(() => createMatch(game).act(0, 1));
  expect([fault instanceof GameFault, fault.kind, fault.message]).toEqual([
    true,
    kind,
    expect.stringMatching(words),
  ]);
  await renew();
  expect(createMatch(game).actions(0)).toEqual([1]);
});

test('a general bot does not take the blame for the rules, and slots may begin with another name', async () => {
  const source = counting('null.x')
    .replace('[1], outcome', '[1, 2], outcome')
    .replace("game: 'count',", "game: 'count', slots: { pictures: { 'old/coin': '' } },");
  const { bots, packed } = await opened(packageOf({ 'index.js': source }));
  const turn = { view: {}, seat: 0, actions: [1, 2], chance: seededChance(1) };
  expect(() => bots.normal.choose(turn)).toThrow(
    /^In the rules, as a bot thought ahead: TypeError.*index\.js:3/,
  );
  expect(packed.about.artId).toBe('old');
});

test('a real-time game with no bots gets one that wins, and slow rules only make it think less', async () => {
  const paddles = readFileSync(repositoryPath('tools/scaffold/templates/arcade/game.js'), 'utf8');
  const index = `import { game } from './game.js';
    export const presenter = { game: game.id, scene: () => ({ width: 1, height: 1, items: [] }) };
    export const description = { game, presenter, pace: 100 };`;
  const quick = await opened(packageOf({ 'index.js': index, 'game.js': paddles }));
  const settings = { ...settingsOf(quick), seed: 1 };
  expect(playMatch(quick.game, [quick.bots.easy, quick.bots.normal], settings).winners).toEqual([1]);

  const source = counting('for (let spin = 0; spin < 200_000; spin++);').replace(
    '[1], outcome',
    '[1, 2], outcome',
  );
  const { bots } = await opened(packageOf({ 'index.js': source }));
  const turn = { view: {}, seat: 0, actions: [1, 2], chance: seededChance(1) };
  for (let move = 0; move < 4; move++) expect([1, 2]).toContain(bots.normal.choose(turn));
});

test('a flood of tiny events is stopped', async () => {
  const flood =
    'realTime: { nextEvent: (state) => (state.time ?? 0) + 1e-6, advance(state, time) { state.time = time; } }';
  const { game } = await opened(packageOf({ 'index.js': counting('', flood) }));
  const clock = { now: () => 0, after: () => () => {} };
  const match = createMatch(game, { clock });
  clock.now = () => 500;
  expect(thrownBy(match.view)).toMatchObject({ kind: 'time', isFatal: true });
});

test.each(['fox-engine', 'heron-engine'])(
  '%s runs a match that can be resumed, and a second one afresh',
  async (name) => {
    const { game, packed } = await opened(sample(name), { useEngine: true });
    const clock = manualClock();
    const match = createMatch(game, { clock });
    expect(match.act(0, { soldier: '10', target: 1 })).toMatchObject({ code: 'too-few-coins' });
    clock.advance(4030);
    match.act(0, { soldier: '3', target: 1 });
    clock.advance(2000);
    const [view, replay] = [match.view(), match.replay()];
    expect([packed.about.hasEngine, view.soldiers.length]).toEqual([true, 1]);
    match.stop();
    expect(resumeMatch(game, replay, { clock: manualClock() }).view()).toEqual(view);
    expect(createMatch(game, { clock: manualClock() }).view().soldiers).toEqual([]);
  },
);

test('an app brings its engine and its art, with the files inside', async () => {
  const [{ about, art }] = (await packGames(sample('lynx-game'))).games;
  expect([about.id, about.hasEngine, art[0].credit.package]).toEqual(['duel', true, '@owls/art']);
  expect(Object.values(art[0].pictures)[0].frames[0].src).toMatch(/^data:image\/svg\+xml;base64,/);
});

test('art can name no file outside its package, no code and no website', async () => {
  const piece = (src) => `{ frames: [{ src: ${src} }] }`;
  const own = (path) => piece(`new URL('${path}', import.meta.url).href`);
  const pictures = [
    own('./a b.svg'),
    own('./index.js'),
    piece("'file:///package/../../a b.svg'"),
    piece("'https://example.org/a.png'"),
  ];
  const source = `export default { format: 1, id: 'x', pictures: { ${pictures.map((one, at) => `'count/${at}': ${one}`)} } };`;
  const folder = packageOf({
    'a b.svg': '<svg/>',
    'in/a b.svg': '<svg/>',
    'in/index.js': source,
    'in/package.json': '{}',
  });
  const { games, art } = await packGames(join(folder, 'in'));
  expect([games, Object.keys(art[0].pictures)]).toEqual([[], ['count/0']]);
});

test.each([
  ['throw new Error("Oops");', /failed as it was loaded\. In import\(\): Error: Oops \(index\.js:1\)/],
  ['for (;;);', /ran for too long/],
  [counting('').replace('[1], due', '"two", due'), /not right at games\.0\.players/],
  ['\nexport const = 1', /index\.js, line 2/],
])('a package that cannot be packed says why: %#', async (source, words) => {
  await expect(packGames(packageOf({ 'index.js': source }))).rejects.toThrow(words);
});
