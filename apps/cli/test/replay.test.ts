import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playMatch } from '@manyhands/arena';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { repositoryPath } from '@manyhands/testing';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';

const BIN = repositoryPath('apps/cli/dist/bin.js');
const stored = (name) => repositoryPath('tests/test/stored', `${name}.replay`);

/** X has two in the top row, and then misses the win. O takes the middle row. */
const BLUNDER = {
  format: 1,
  game: { id: 'tic-tac-toe', version: 1 },
  players: 2,
  options: {},
  seed: 1,
  time: 0,
  actions: [0, 3, 1, 4, 8, 5].map((cell, move) => [0, move % 2, cell]),
};

let cwd = '';
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'manyhands-replay-'));
  writeFileSync(join(cwd, 'blunder.json'), JSON.stringify(BLUNDER));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const replay = (file, ...lines) =>
  spawnSync(process.execPath, [BIN, 'replay', file].flat(), {
    cwd,
    env: { ...process.env, FORCE_COLOR: undefined },
    encoding: 'utf8',
    timeout: 100_000,
    input: `${lines.join('\n')}\n`,
  });
const places = ({ stdout }) => [...stdout.matchAll(/^(?:Move|Second) (\d+) of \d+>/gm)].map(([, at]) => +at);

test.each(['duel', 'island-standard'])('%s is scrubbed back and forth', (name) => {
  const result = replay(stored(name), '', '+10', 'back', '۳', '-9', 'what?');
  expect([result.status, result.stderr]).toEqual([0, '']);
  expect(places(result)).toEqual([0, 1, 11, 10, 3, 0, 0]);
  expect(replay(stored(name), 'end', 'play').stdout).toMatch(/wins[\s\S]*The match is over here/);
});

test('the chances show a blunder, and the bot finds the win', () => {
  const { stdout } = replay('blunder.json', '4', 'chances', 'suggest', '5', 'chances');
  expect(stdout).toMatch(/ 100% X\n.* 0% O\n[\s\S]*row 1, column 3[\s\S]* 0% X\n.* 100% O\n/i);
});

test('playing on saves a new game, and leaves the replay as it was', () => {
  copyFileSync(stored('island-house'), join(cwd, 'island-saved.json'));
  expect(replay('island-saved.json', '1', 'play', 'quit').stdout).toContain('saved in island-saved-2.json');
  const read = (file) => JSON.parse(readFileSync(join(cwd, file), 'utf8'));
  const whole = JSON.parse(readFileSync(stored('island-house'), 'utf8'));
  expect(read('island-saved.json')).toEqual(whole);
  expect(read('island-saved-2.json')).toMatchObject({
    actions: whole.actions.slice(0, 1),
    bots: [null, 'greedy', 'greedy'],
  });
  // With the old seed, the replay would tell the new game's dice and cards.
  expect(`${read('island-saved-2.json').seed}`).not.toBe(`${whole.seed}`);
});

test('an unfinished match with secrets shows no hand and no chances, and goes on only as it was saved', () => {
  const whole = JSON.parse(readFileSync(stored('island-standard'), 'utf8'));
  const actions = whole.actions.slice(0, 60);
  const save = {
    ...whole,
    actions,
    names: ['Ada', 'Bo', 'Cy', 'Di'],
    bots: [null, 'random', 'random', 'random'],
  };
  writeFileSync(join(cwd, 'save.json'), JSON.stringify(save));
  const { stdout } = replay('save.json', 'end', 'as 2', 'board', 'chances', 'suggest', 'quit');
  expect(stdout.match(/This match is not over/g)).toHaveLength(3);
  expect(stdout).not.toMatch(/Bo’s cards|%|strong bot/);
  expect(replay(stored('island-standard'), '60', 'as 2', 'board').stdout).toMatch(/’s cards/);

  writeFileSync(join(cwd, 'bare.json'), JSON.stringify({ ...whole, actions }));
  expect(replay('bare.json', 'play').stdout).toContain('This match is not over');
  expect(replay('save.json', '20', 'as 2', 'play', 'quit').stdout).toContain('saved in save.json');
  const resumed = JSON.parse(readFileSync(join(cwd, 'save.json'), 'utf8'));
  expect([resumed.bots, resumed.actions.slice(0, 60)]).toEqual([save.bots, actions]);
  expect(replay(['save.json', '--browser'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('unfinished'),
  });
});

test('a match that a bot forfeited shows its hands, and a game that is played on from it does not', () => {
  const failing = { choose: (turn) => (turn.view.turn > 2 ? { type: 'win' } : greedy.choose(turn)) };
  const settings = { seed: 1, options: { rules: 'standard' }, names: ['Ada', 'Bo', 'Cy'], replay: true };
  const played = playMatch(island, [greedy, failing, greedy], settings);
  expect(played.fault.seat).toBe(1);
  writeFileSync(join(cwd, 'forfeit.json'), JSON.stringify(played.replay));
  const { stdout } = replay('forfeit.json', 'end', 'as 2', 'board', 'play', 'quit');
  expect(stdout).toContain('Bo’s cards');
  expect(stdout).not.toContain('This match is not over');
  expect(replay('island-saved.json', 'end', 'as 1').stdout).toContain('This match is not over');
});

test('a game of one’s own opens from its folder', () => {
  const kit = JSON.stringify(pathToFileURL(repositoryPath('examples/tic-tac-toe/dist/index.js')));
  const own = `import { ticTacToe, ticTacToePresenter } from ${kit};
    export const game = { ...ticTacToe, id: 'mine' }, presenter = { ...ticTacToePresenter, game: 'mine' };`;
  writeFileSync(join(cwd, 'mine.mjs'), own);
  writeFileSync(join(cwd, 'mine.json'), JSON.stringify({ ...BLUNDER, game: { id: 'mine', version: 1 } }));
  expect(replay('mine.json').stderr).toContain('This replay is of mine.');
  const { stdout } = replay(['mine.json', '--game', 'mine.mjs'], '4', 'suggest', 'play', 'quit');
  expect(stdout).toMatch(/row 1, column 3[\s\S]*manyhands replay --game mine\.mjs mine-saved\.json/i);
});

test.each([
  ['{"format":', 'This replay is damaged, or is some other kind of file. Open another copy.'],
  [JSON.stringify({ ...BLUNDER, format: 2 }), 'This replay needs a newer Manyhands.'],
])('%s is refused', (text, why) => {
  writeFileSync(join(cwd, 'bad.json'), text);
  expect(replay('bad.json')).toMatchObject({ status: 1, stderr: `Cannot open bad.json. ${why}\n` });
});

test('--browser serves the viewer and the match', async () => {
  const server = spawn(process.execPath, [BIN, 'replay', 'blunder.json', '--browser'], { cwd });
  onTestFinished(() => void server.kill());
  const page = new URL(/http\S+/.exec(`${await once(server.stdout, 'data')}`)[0]);
  expect(await (await fetch(page)).text()).toContain('<title>Replay');
  expect(await (await fetch(new URL(page.searchParams.get('src'), page))).json()).toEqual(BLUNDER);
});

test('a folder is refused as one', () => {
  expect(replay('.')).toMatchObject({ status: 1, stderr: expect.stringContaining('It is a folder.') });
});
