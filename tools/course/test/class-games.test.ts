// A classmate's own game, and the bots and art that are made for it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, packageFiles, submission, within } from './support/class-folder.ts';
import { received, sara, score } from './support/score.ts';

type Code = Record<string, string>;

const template = (folder: string, ...files: string[]): Code =>
  Object.fromEntries(
    files.map((file) => [
      file,
      readFileSync(new URL(`../../scaffold/templates/${folder}/${file}`, import.meta.url), 'utf8'),
    ]),
  );
const ARCADE = template('arcade', 'game.js', 'index.js', 'presenter.js');
const CARDS = template('cards', 'game.js', 'index.js', 'presenter.js');
const STARTER = { ...within('starter/arcade', ARCADE), ...within('starter/cards', CARDS) };

function edited(files: Code, ...edits: [from: string | RegExp, to: string][]): Code {
  let rules = files['game.js'] ?? '';
  for (const [from, to] of edits) {
    expect(rules).toMatch(from);
    rules = rules.replace(from, to);
  }
  return { ...files, 'game.js': rules };
}
const withId = (files: Code, id: string) => edited(files, [/id: '.*'/, `id: ${id}`]);
const withWork = (files: Code, name = 'sara') => edited(files, [/$/, ownCode(name, 16)]);

const PONG = withWork(withId(ARCADE, "'pong'"));
const pong = (files = PONG, kind = 'game') => submission('@sara/pong', kind, files);
const FOR_PONG = { devDependencies: { '@sara/pong': '^1.0.0' } };
const botCode = (game: string) =>
  `export const bot = { ${game} choose({ actions }) {\n${ownCode('bot')}return actions[0];\n} };\n`;
const bot = (code = botCode("game: 'pong',"), manifest: Record<string, unknown> = FOR_PONG) =>
  submission('@reza/part', 'bot', { 'index.js': code }, manifest);
const art = (slot = 'pong/ball') => ({
  ...submission('@reza/part', 'art', {}, FOR_PONG),
  'submissions/reza-part/index.js': `export default { sounds: { '${slot}': { src: 'own.wav' } } };`,
});

function app(game = '@sara/pong'): Files {
  const code = `import { game, presenter } from '${game}';\nimport * as part from '@reza/part';
export default { art: [part.default], games: [{ game, presenter, bots: { hard: part.bot } }] };\n${ownCode('omid')}`;
  return submission(
    '@omid/app',
    'app',
    { 'index.js': code },
    { dependencies: { [game]: '*', '@reza/part': '*' } },
  );
}
const DUEL = '@manyhands/game-duel';
const ALL = { sara: 2, reza: 2, omid: 3 };

async function outcome(...parts: Files[]) {
  const { totals, scores } = await score(STARTER, ...parts);
  return [totals, scores.findings.map(({ text, package: name }) => `${text.key} ${name}`)];
}

/** A second version of a package, which comes after the app. */
const later = (name: string, kind: string, files: Files) => ({
  ...within('submissions/later', packageFiles(name, kind, files, { version: '1.0.1' })),
  ...received(
    ...['@sara/pong,1.0.0', '@reza/part,1.0.0', '@omid/app,1.0.0', `${name},1.0.1`].map(
      (row, day) => `${row},2025-01-0${day + 1}T10:00Z`,
    ),
  ),
});

describe('the game that a bot or a pack is for', () => {
  test.each([bot(), art()])('is no unused dependency (%#)', async (part) => {
    expect(await outcome(pong(), part, app())).toEqual([ALL, []]);
  });

  test('counts as a use if the teacher says so', async () => {
    const ruling = {
      'rulings.yaml': '- { dismiss: unused-dependency, package: "@reza/part", reason: Fair }',
    };
    expect((await outcome(pong(), bot(), ruling))[0]).toEqual({ sara: 2, reza: 1.5 });
  });

  test.each([{ dependencies: FOR_PONG.devDependencies }, { devDependencies: { '@sara/engine': '1' } }])(
    'is the only one that may be listed and not loaded: %j',
    async (manifest) => {
      const unused = [{}, ['unused.never-imported @reza/part']];
      expect(await outcome(pong(), sara, bot(undefined, manifest))).toEqual(unused);
    },
  );
});

describe('an art pack', () => {
  test('keeps its use when the game takes another id later', async () => {
    const renamed = later('@sara/pong', 'game', withId(PONG, "'tennis'"));
    expect(await outcome(pong(), art(), app(), renamed)).toEqual([ALL, []]);
  });

  test('keeps its use when the game has its rules from another package', async () => {
    const rules = submission('@sara/rules', 'game', PONG);
    const front = submission('@sara/pong', 'game', {}, { dependencies: { '@sara/rules': '1' } });
    expect(await outcome(rules, front, art(), app())).toEqual([ALL, []]);
  });

  test('keeps its use, with a finding, when the id of the game cannot be read', async () => {
    const computed = pong(withId(PONG, "['po', 'ng'].join('')"));
    expect(await outcome(computed, art(), app())).toEqual([ALL, ['unknown-game @omid/app']]);
    const [totals, findings] = await outcome(art(), app());
    expect(totals).toEqual({ reza: 2, omid: 1.5 });
    expect(findings).toContain('unknown-game @omid/app');
  });

  test('earns nothing in an app with other games', async () => {
    const nothing = [{ sara: 2, omid: 1.5 }, ['unused.no-slots @omid/app']];
    expect(await outcome(pong(), art('chess/king'), app())).toEqual(nothing);
  });

  test('is pointed out if the game has none of its slots', async () => {
    expect(await outcome(pong(), art('pong/nothing'), app())).toEqual([ALL, ['other-slots @omid/app']]);
    expect(await outcome(pong(), art('pong/paddle-2'), app())).toEqual([ALL, []]);
  });
});

describe('a bot', () => {
  const takesId = `import { game as pong } from '@sara/pong';\n${botCode('game: pong.id,')}`;

  test.each([botCode("game: 'pong',"), takesId])(
    'is pointed out in an app without its game (%#)',
    async (code) => {
      const [totals, findings] = await outcome(pong(), bot(code), app(DUEL));
      expect([totals, findings]).toEqual([expect.objectContaining({ omid: 1.5 }), ['other-game @omid/app']]);
      expect((await outcome(pong(), bot(code), app()))[1]).toEqual([]);
    },
  );

  test.each([
    botCode(''),
    botCode("game: 'duel',"),
    `${botCode("game: 'pong',")}export const any = { choose: ({ actions }) => actions.at(-1) };`,
  ])('that can play there is not (%#)', async (code) => {
    expect((await outcome(pong(), bot(code), app(DUEL)))[1]).toEqual([]);
  });

  test('that turns to another game later casts no doubt on its user', async () => {
    const turned = later('@reza/part', 'bot', { 'index.js': botCode("game: 'chess',") });
    expect(await outcome(pong(), bot(), app(), turned)).toEqual([ALL, []]);
  });

  test.each([ARCADE, CARDS])('that is a whole game has the wrong kind (%#)', async (files) => {
    expect((await outcome(pong(withWork(files), 'bot')))[1]).toEqual(['wrong-kind @sara/pong']);
  });

  test('may think ahead with rules of its own', async () => {
    const index = `import { game } from './game.js';\nplan(game);\n${botCode('')}`;
    expect((await outcome(pong({ 'game.js': PONG['game.js'] ?? '', 'index.js': index }, 'bot')))[1]).toEqual(
      [],
    );
  });
});

describe('starter code', () => {
  const SIZES = ['WIDTH', 'HEIGHT', 'PADDLE', 'EDGE', 'SPEED', 'WIN', 'PAUSE', 'TICK'];
  const sizes = SIZES.map((name, at) => `export const ${name} = ${20 + at};\n`).join('');

  const SPLIT = edited(
    ARCADE,
    [/export const \[WIDTH.*/, sizes.split('\n').slice(0, 4).join('\n')],
    ['const { ball, paddles } = state;', 'const ball = state.ball;\nconst paddles = state.paddles;'],
    [/\[ball.x, ball.y\] = .*/, 'ball.x = ball.x + ball.dx;\nball.y = between(0, ball.y + ball.dy, HEIGHT);'],
    [/\[ball.dx, ball.dy\] = .*/, 'ball.dx = ball.dx * -1.2;\nball.dy = offCentre / 4;'],
  );

  test.each<[string, Code]>([
    [
      'its numbers in a new file',
      {
        ...edited(
          ARCADE,
          [
            /export const \[WIDTH.*TICK = 20;/s,
            `import { ${SIZES} } from './sizes.js';\nexport * from './sizes.js';`,
          ],
          ['way * 6', 'way * SPEED'],
          ['+ 800', '+ PAUSE'],
          ['>= 5', '>= WIN'],
        ),
        'sizes.js': sizes,
      },
    ],
    ['its statements split up', SPLIT],
    [
      'other property names too',
      Object.fromEntries(
        Object.entries(SPLIT).map(([path, code]) => [
          path,
          code.replace(/\b(ball|paddles|dx|dy)\b/g, 'my_$1'),
        ]),
      ),
    ],
  ])('with %s keeps its points, and is pointed out', async (_, files) => {
    const user = submission('@omid/app', 'app', {}, { dependencies: FOR_PONG.devDependencies });
    expect(await outcome(pong(files), user)).toEqual([
      { sara: 2, omid: 1.5 },
      ['padded.restated @sara/pong'],
    ]);
  });

  test('with a small rule in its own words is honest work, also beside another from the same start', async () => {
    const adding = (rule: string) =>
      edited(ARCADE, ['  const seat = ball.dx', `${rule}\n  const seat = ball.dx`]);
    const gravity = `const low = ball.y > HEIGHT - EDGE;
      const pull = 0.2;
      const most = 7;
      if (!low) ball.dy += pull;
      if (ball.dy > most) ball.dy = most;
      const leader = paddles[0].points > paddles[1].points ? 0 : 1;
      paddles[leader].y += pull;`;
    const hole = `const middle = WIDTH / 2;
      const size = 12;
      const isIn = Math.hypot(ball.x - middle, ball.y - state.hole) < size;
      if (isIn) {
        ball.y = chance.below(HEIGHT);
        state.hole = ball.y;
        state.rest = state.time + 200;
        emit('hit', middle, ball.y);
      }`;
    const other = submission('@reza/pong', 'game', adding(hole));
    expect(await outcome(pong(adding(gravity)), other)).toEqual([{}, []]);
  });
});
