import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manualClock, resumeMatch } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { formatStandings, runTournament, saveTournament } from '@manyhands/tournament';
import { expect, test } from 'vitest';
import { bot, classOf } from './class.ts';

const settings = { game: 'tic-tac-toe', seed: 'sample', games: 1, workers: 1 };
const marker = (body) => bot('tic-tac-toe', body);
const standing = (result, id) => result.standings.find(({ name }) => name === `@${id}/bot`);

test('every kind of foul forfeits its game with the reason, and the rest play on', async () => {
  const folder = classOf({
    fair: marker('return actions[0];'),
    thrower: marker('return view.nothing.here;'),
    cheat: marker('return 99;'),
    idle: marker(''),
    hog: marker('const all = []; for (;;) all.push(new ArrayBuffer(1e7));'),
    broken: 'export const bot = {',
    other: bot('duel', ''),
    crash: 'throw new Error("at the door");',
  });
  const result = await runTournament(folder, settings);
  const against = (id) => result.games.find(({ bots }) => `${bots}` === `@fair/bot,@${id}/bot`);
  expect(against('thrower')).toMatchObject({
    result: 'forfeited',
    winners: [0],
    forfeit: { seat: 1, kind: 'threw' },
  });
  expect(against('thrower').forfeit.reason).toMatch(/TypeError.*\(index\.js:2\)/);
  expect(['cheat', 'idle', 'hog'].map((id) => against(id).forfeit.kind)).toEqual([
    'illegal',
    'stalled',
    'memory',
  ]);
  expect(result.standings[0]).toMatchObject({
    name: '@fair/bot',
    team: 'fair',
    games: 8,
    wins: 8,
    forfeits: 0,
  });
  expect(result.leftOut).toEqual([
    { name: '@broken/bot', reason: expect.stringMatching(/cannot be read.*index\.js:1/) },
    { name: '@crash/bot', reason: expect.stringContaining('at the door') },
    { name: '@other/bot', reason: 'exports no bot for tic-tac-toe' },
  ]);
});

test('a loop forfeits, and so does a built-in that never returns', async () => {
  const late = (body) => marker(`if (seat === 1 && actions.length < 7) { ${body} } return actions[0];`);
  const folder = classOf({
    looper: late('for (;;);'),
    sleeper: late('[].indexOf.call({ length: 2 ** 53 - 1 }, 1);'),
  });
  const looped = await runTournament(classOf({ looper: late('for (;;);') }), {
    ...settings,
    yardsticks: ['random'],
  });
  expect(looped.games[1].forfeit).toMatchObject({
    kind: 'time',
    reason: expect.stringContaining('20 million steps'),
  });

  writeFileSync(join(folder, 'submissions/looper/index.js'), marker('return actions[0];'));
  const { games } = await runTournament(folder, { ...settings, patienceMs: 5000 });
  expect(games.map(({ result, actions }) => [result, actions])).toEqual([
    ['forfeited', 3],
    ['won', 7],
  ]);
  expect(games[0].forfeit).toMatchObject({
    seat: 1,
    kind: 'time',
    reason: expect.stringContaining('built-in'),
  });
});

test('a seed repeats a tournament on any number of threads, Math.random and all', async () => {
  const folder = classOf({
    fox: marker('return chance.pick(actions);'),
    owl: marker('return actions[Math.floor(Math.random() * actions.length)];'),
  });
  const run = (more) => runTournament(folder, { ...settings, games: 10, ...more });
  const first = await run({});
  expect(await run({ workers: 2 })).toEqual(first);
  expect((await run({ seed: 'other' })).games).not.toEqual(first.games);
  expect(first.games.filter(({ bots }) => bots[0] === '@fox/bot')).toHaveLength(5);
});

test('ratings are those of the Bradley–Terry model', async () => {
  // The first to move always wins, so each wins half. With n games the variance of a strength is 1 / (n + 2 / prior).
  const even = await runTournament(
    classOf({ a: marker('return actions[0];'), b: marker('return actions[0];') }),
    { ...settings, games: 20 },
  );
  const points = 400 / Math.LN10;
  const margin = Math.round(1.96 * points * Math.sqrt(1 / (20 + 2 / Math.LN10 ** 2)));
  expect(even.standings).toMatchObject([
    { rating: 1000, margin, wins: 10 },
    { rating: 1000, margin, wins: 10 },
  ]);

  const { standings } = await runTournament(classOf({ a: marker('return actions[0];') }), {
    ...settings,
    games: 16,
    yardsticks: ['random', 'greedy'],
  });
  expect(standings[0].name).toBe('kit:greedy');
  expect(standings.reduce((sum, { rating }) => sum + rating, 0) / 3).toBeCloseTo(1000, -0.5);
});

test('the duel is played in its own time, stops at the cap, and is saved with replays that open', async () => {
  const folder = classOf({
    giant: bot('duel', "return actions.find(({ soldier }) => soldier === '10');"),
    idle: bot('duel', ''),
    lazy: bot('duel', "if (view.castles[seat].health < 20) throw '<img src=x>\\x1b[2J';"),
  });
  const out = join(folder, 'out');
  const result = await saveTournament(folder, { ...settings, game: 'duel', out });
  expect(standing(result, 'giant')).toMatchObject({ wins: 4 });
  expect(standing(result, 'idle')).toMatchObject({ losses: 2, unfinished: 2 });
  const replay = JSON.parse(readFileSync(join(out, 'replays/1.json'), 'utf8'));
  expect(resumeMatch(duel, replay, { clock: manualClock() }).outcome()).toEqual({ winners: [0] });
  expect(readdirSync(out).sort()).toEqual([
    'en.html',
    'fa.html',
    'he.html',
    'index.html',
    'replays',
    'tournament.json',
  ]);
  expect(readFileSync(join(out, 'fa.html'), 'utf8')).toMatch(/dir="rtl".*&lt;img src=x>/s);
  expect(formatStandings(result)).toMatch(/@lazy\/bot ×2, Error: threw <img src=x> \[2J/);
});

test('on Island every bot takes every seat', async () => {
  const folder = classOf({
    fox: bot('island', 'return chance.pick(actions);'),
    cheat: bot('island', "return { type: 'win' };"),
  });
  const result = await runTournament(folder, {
    ...settings,
    game: 'island',
    rules: 'standard',
    players: 4,
    yardsticks: ['greedy', 'random'],
  });
  expect(result.games.map(({ bots }) => bots.indexOf('@fox/bot')).sort()).toEqual([0, 1, 2, 3]);
  expect(standing(result, 'cheat')).toMatchObject({ forfeits: 4, losses: 4 });
  expect(standing(result, 'fox')).toMatchObject({ wins: 0, unfinished: 4 });
  expect(result.standings.at(-1).name).toBe('@cheat/bot');
});

test.each([
  [{ game: 'duel' }, /no bot for duel/],
  [{ game: '@fox/chess' }, /no game "@fox\/chess"/],
  [{ game: '@fox/bot' }, /exports no game/],
  [{ game: 'chess' }, /no game "chess"/],
  [{ rules: 'house' }, /no rule set/],
  [{ yardsticks: ['genius'] }, /random, greedy/],
  [{ games: Number.NaN }, /whole number/],
  [{ players: 3 }, /Choose from: 2/],
])('%j is refused, and nothing is written', async (more, message) => {
  const folder = classOf({ fox: marker('return actions[0];') });
  const out = join(folder, 'out');
  await expect(saveTournament(folder, { ...settings, out, ...more })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
  expect(existsSync(out)).toBe(false);
});

/** A class with one bot, and a game for three in which the first seat wins. `fault` runs when its die shows 1. */
function classWithGame(fault) {
  const folder = classOf({ fox: bot('dice', 'return actions[0];') });
  const game = join(folder, 'submissions/dice');
  mkdirSync(game);
  writeFileSync(
    join(game, 'package.json'),
    JSON.stringify({ name: '@fox/dice', version: '1.0.0', manyhands: { kind: 'game' } }),
  );
  writeFileSync(
    join(game, 'index.js'),
    `export const game = { id: 'dice', version: 1, players: [3], setup: () => ({}), due: () => [0], actions: () => ['roll'],
      apply(state, seat, action, { chance }) { state.die = chance.roll(2); if (state.die === 1) { ${fault} } },
      outcome: ({ die }) => die && { winners: [0] } };
    export const presenter = { game: 'dice', scene: () => ({}) };`,
  );
  return folder;
}

test.each([
  ['for (;;);', /ran for too long.*\(index\.js:2\)/],
  ['process.exit();', /The sandbox lacks process/],
  ['Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);', /inside one built-in/],
])('a classmate’s game gets its seats filled, and %s ends only that match', async (fault, reason) => {
  const result = await runTournament(classWithGame(fault), {
    ...settings,
    game: '@Fox/Dice',
    seed: 'one',
    patienceMs: 3000,
  });
  expect(result.standings.map(({ name }) => name).sort()).toEqual(['@fox/bot', 'kit:random', 'kit:random 2']);
  expect(new Set(result.games.map((game) => `${game.result} ${!!game.broken}`))).toEqual(
    new Set(['won false', 'unfinished true']),
  );
  expect(formatStandings(result)).toMatch(reason);
});

test('a bot for another game with the same id is left out', async () => {
  const folder = classWithGame('');
  const write = (path, manifest) =>
    writeFileSync(
      join(folder, 'submissions', path, 'package.json'),
      JSON.stringify({ version: '1.0.0', ...manifest }),
    );
  cpSync(join(folder, 'submissions/dice'), join(folder, 'submissions/twin'), { recursive: true });
  write('twin', { name: '@fox/twin', manyhands: { kind: 'game' } });
  write('fox', { name: '@fox/bot', manyhands: { kind: 'bot' }, devDependencies: { '@fox/twin': '*' } });
  await expect(runTournament(folder, { ...settings, game: '@fox/dice' })).rejects.toThrow(
    'is for the dice of @fox/twin',
  );
  expect((await runTournament(folder, { ...settings, game: '@fox/twin' })).leftOut).toEqual([]);
});

test('a bot that thinks ahead does not forfeit for an error in the rules', async () => {
  const folder = classWithGame('null.x');
  const file = join(folder, 'submissions/dice/index.js');
  writeFileSync(file, readFileSync(file, 'utf8').replace("['roll']", "['roll', 'throw']"));
  const { games } = await runTournament(folder, { ...settings, game: '@fox/dice', yardsticks: ['greedy'] });
  expect(games.filter(({ forfeit }) => forfeit)).toEqual([]);
  expect(games.map(({ broken }) => broken)).toContainEqual(expect.stringContaining('as a bot thought ahead'));
});

test('a folder of other files is not written over', async () => {
  const folder = classOf({ fox: marker('return actions[0];') });
  await expect(saveTournament(folder, { ...settings, out: folder })).rejects.toThrow(/other files/);
});

test('a duel is played by the class’s contract, and its replay holds the numbers', async () => {
  const soldiers = { scout: { cost: 2, power: 5 } };
  const contract = { options: { duel: { health: 25, soldiers } }, require: [] };
  const folder = classOf({ keen: bot('duel', 'return actions[0];'), idle: bot('duel', '') });
  const replays = [];
  const onGame = (_, replay) => replays.push(replay);
  const result = await runTournament(folder, { ...settings, game: 'duel', contract, onGame });
  expect(standing(result, 'keen')).toMatchObject({ wins: 2, forfeits: 0 });
  expect(result.games.map(({ result }) => result)).toEqual(['won', 'won']);
  for (const { options } of replays) expect(options).toMatchObject({ health: 25, soldiers });
});
