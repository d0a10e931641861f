import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commandFor } from '@manyhands/game-island/terminal';
import { repositoryPath } from '@manyhands/testing';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';

const BIN = repositoryPath('apps/cli/dist/bin.js');
const env = { ...process.env, FORCE_COLOR: undefined };
const ISLAND = ['island', '--seed', '1', '--players', 'Ada,bot,random'];

let cwd = '';
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'manyhands-play-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

const play = (args, lines = []) =>
  spawnSync(process.execPath, [BIN, 'play', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    input: lines.join('\n'),
    maxBuffer: 1e8,
  });
const read = (file) => JSON.parse(readFileSync(join(cwd, file), 'utf8'));
const write = (file, content) =>
  writeFileSync(join(cwd, file), typeof content === 'string' ? content : JSON.stringify(content));

/** Starts a game whose input stays open, and waits for its prompt. */
async function waiting(args, prompt = 'Ada> ') {
  const child = spawn(process.execPath, [BIN, 'play', ...args], { cwd, env });
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 30_000 }).toContain(prompt);
  return child;
}

describe('island', () => {
  test.each(['house', 'standard'])('is played to its end by a person typing, under %s rules', (rules) => {
    // A bot's game shows what to type. The same seed gives the same dice and the same rivals.
    const game = ['island', '--rules', rules, '--seed', '5'];
    play([...game, '--players', 'bot,bot,bot', '--save', 'bots.json']);
    const moves = ({ actions }) => actions.flatMap(([, seat, action]) => (seat ? [] : [action]));
    const wanted = moves(read('bots.json'));
    const { stdout, stderr, status } = play(
      [...game, '--save', 'typed.json'],
      ['3', 'شیرین', 'bot', '', 'oops', 'cards', ...wanted.map(commandFor)],
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/wins with 1\d points!\nThe finished game is saved in typed.json/);
    expect(stdout).not.toContain('\x1b');
    expect(moves(read('typed.json'))).toEqual(wanted);
    expect(read('typed.json')).toMatchObject({
      names: ['شیرین', 'Bot 1', 'Bot 2'],
      bots: [null, 'greedy', 'greedy'],
    });
  });

  test('demonstrates two rounds, the same every time, and leaves no file', () => {
    const { stdout, status } = play(['island', '--demo']);
    expect(status).toBe(0);
    expect(play(['island', '--demo'], ['ignored']).stdout).toBe(stdout);
    expect(stdout.match(/^\w+ rolled \d+\.$/gm)).toHaveLength(6);
    expect(stdout).toContain('Green took 1 wool from Red.');
    expect(Math.max(...stdout.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('asks again for a count or a name that will not do', () => {
    const { stdout } = play(['island'], ['9', '۲', 'x'.repeat(21), '\u200b', 'A\x1b[2Jda', 'a[2jda', 'Bo']);
    for (const reason of ['2 to 4 players', 'at most 20', 'can be seen', 'cannot both'])
      expect(stdout).toContain(reason);
    expect(stdout).not.toContain('\x1b');
    expect(read('island-saved.json').names).toEqual(['A[2Jda', 'Bo']);
    expect(play(['island'], ['3', 'Ada']).stdout).toContain('nothing to save');
  });

  test('hands the keyboard over for an answer to an offer, and shows that player’s cards', () => {
    play(['island', '--rules', 'standard', '--seed', '5', '--players', 'bot,bot', '--save', 'a.json']);
    const { actions, ...save } = read('a.json');
    const played = actions.slice(0, actions.findIndex(([, , { type }]) => type === 'roll') + 1);
    write('b.json', { ...save, actions: played, names: ['Ada', 'Bo'], bots: [null, null] });
    const offers = ['wood', 'brick', 'wool', 'wheat'].map((card) => `offer 1 ${card} for 1 ore`);
    const { stdout } = play(['--resume', 'b.json'], ['', ...offers, '', 'board']);
    const [, asked] = /offered.*?Pass the keyboard to (\w+)/s.exec(stdout);
    expect(stdout.slice(stdout.lastIndexOf('> board'))).toContain(`${asked}’s cards`);
  });
});

describe('the duel', () => {
  test('takes piped keys, with time passing only at wait', () => {
    const { stdout } = play(
      ['duel', '--players', 'Ada,Bo'],
      ['a', 'wait x', 'wait 30', 's', 's', 's', 'wait 10'],
    );
    expect(stdout).toContain('You need 3 more coins.');
    expect(stdout).toContain('Wait from 0 to 600 seconds');
    expect(stdout).toMatch(/Ada wins!\n$/);
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('needs no input between bots', () => {
    expect(play(['duel', '--players', 'random,greedy', '--seed', '1']).stdout).toMatch(/wins!\n$/);
  });

  test('is against a bot by default, and resumes at the time it stopped', () => {
    expect(play(['duel'], ['wait 3', 'a', 'wait 1.5']).stdout).toContain('Blue trained');
    expect(read('duel-saved.json')).toMatchObject({ time: 4500, bots: [null, 'greedy'] });
    expect(play(['--resume', 'duel-saved.json'], ['wait 600']).stdout).toContain('Bot 1 wins!');
  });
});

describe('saving', () => {
  test('the end of input saves and says how to go on, and the same file takes the rest', () => {
    expect(play(ISLAND).stdout).toContain('manyhands play --resume island-saved.json');
    const before = read('island-saved.json');
    const [, corner] = /most often: (\d+)/.exec(play(['--resume', 'island-saved.json']).stdout);
    play(['island', '--resume', 'island-saved.json'], [corner, 'quit']);
    const after = read('island-saved.json');
    expect(after.bots).toEqual([null, 'greedy', 'random']);
    expect(after.actions.map(([, , action]) => action)).toEqual([
      ...before.actions.map(([, , action]) => action),
      { type: 'settlement', vertex: Number(corner) },
    ]);
    expect(readdirSync(cwd)).toEqual(['island-saved.json']);
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    '%s saves',
    async (signal) => {
      const child = await waiting(ISLAND);
      child.kill(signal);
      expect(await once(child, 'close')).toEqual([0, null]);
      expect(read('island-saved.json').names[0]).toBe('Ada');
      expect(play(['island']).stdout).toContain('--resume island-saved.json');
    },
  );

  test('a game that is killed has every move, and one that ends leaves no file', async () => {
    const child = await waiting(['tic-tac-toe', '--players', 'Ada,Bo'], '> ');
    child.stdin.write('1\n4\n');
    await expect.poll(() => read('tic-tac-toe-saved.json').actions, { timeout: 30_000 }).toHaveLength(2);
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(play(['tic-tac-toe', '--players', 'Cy,Di'], [...'14253']).stdout).toContain('Cy wins');
    expect(readdirSync(cwd)).toEqual(['tic-tac-toe-saved.json']);
    expect(play(['--resume', 'tic-tac-toe-saved.json'], [...'253']).stdout).toContain('Ada wins');
  });

  test('two terminals that resume one game each keep their own moves', async () => {
    play(['tic-tac-toe', '--players', 'Ada,Bo'], ['5']);
    const resume = ['--resume', 'tic-tac-toe-saved.json'];
    const older = await waiting(resume, '> ');
    play(resume, ['1', '2']);
    older.stdin.end('9\n8\n');
    await once(older, 'close');
    const cells = (file) => read(file).actions.map(([, , cell]) => cell);
    expect(readdirSync(cwd).sort().map(cells)).toEqual([
      [4, 8, 7],
      [4, 0, 1],
    ]);
  });

  test('a player whom the save leaves unnamed is called by their seat', () => {
    play(['tic-tac-toe', '--players', 'Ada,Bo'], ['1']);
    write('unnamed.json', { ...read('tic-tac-toe-saved.json'), names: ['', ''] });
    expect(play(['--resume', 'unnamed.json'], [...'4253']).stdout).toContain('X wins');
  });

  test('a reader that goes away leaves a saved game', async () => {
    const child = await waiting(ISLAND);
    child.stdout.destroy();
    child.stdin.write('board\n');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(readdirSync(cwd)).toEqual(['island-saved.json']);
  });

  test('no other game is overwritten, even one that took the file during play', async () => {
    play(ISLAND);
    expect(play(ISLAND).stdout).toContain('island-saved-2.json');
    const child = await waiting(['--resume', 'island-saved.json']);
    write('island-saved.json', 'another game');
    child.stdin.end();
    await once(child, 'close');
    expect(readFileSync(join(cwd, 'island-saved.json'), 'utf8')).toBe('another game');
    expect(read('island-saved-3.json').seed).toBe('1');
    expect(play([...ISLAND, '--save', 'island-saved.json']).stderr).toContain('already exists');
  });

  test('a damaged or newer save is refused, and left as it is', () => {
    play(ISLAND);
    const good = read('island-saved.json');
    const cases = [
      [JSON.stringify(good).slice(0, 50), 'damaged'],
      ['null', 'not a saved game'],
      [{ format: 2 }, 'newer Manyhands'],
      [{ ...good, game: { id: 'island', version: 99 } }, 'newer Manyhands'],
      [{ ...good, actions: [[0, 0, { type: 'end' }]] }, 'damaged at action 1'],
      [{ ...good, players: 1e9 }, 'list of players'],
      [{ ...good, bots: [null, 'toString', null] }, 'Player 2 is a bot'],
    ];
    for (const [content, reason] of cases) {
      write('bad.json', content);
      const before = readFileSync(join(cwd, 'bad.json'));
      const { status, stderr } = play(['--resume', 'bad.json']);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^Cannot resume bad\.json\. .*\n$/)]);
      expect(stderr).toContain(reason);
      expect(readFileSync(join(cwd, 'bad.json'))).toEqual(before);
    }
  });
});

test.each([
  [[], 'Name a game'],
  [['duel', '--rules', 'standard'], 'duel has no use for --rules'],
  [['island', '--players', 'Ada'], '2 to 4 players'],
  [['island', '--save', 'nowhere/a.json'], 'Cannot save in nowhere'],
  [['--resume', 'missing.json'], 'no such file'],
])('refuses play %j', (args, reason) => {
  const { status, stderr } = play(args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});
