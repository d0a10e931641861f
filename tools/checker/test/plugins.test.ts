import { describe, expect, test } from 'vitest';
import { check, codes, edit, packageOf } from './packages.ts';

const GAME = `export const race = {
  id: 'race', version: 1, players: [2],
  setup: ({ chance }) => ({ at: [0, 0], turn: 0, secret: chance.roll(6) }),
  due: (state) => [state.turn],
  actions: () => [{ step: 1 }, { step: 2 }],
  check(state, seat, action) { if (![1, 2].includes(action?.step)) return { code: 'too-far' }; },
  apply(state, seat, { step }, { chance, emit }) { state.at[seat] += step + chance.below(2); state.turn = 1 - seat; emit('moved', seat); },
  view: (state) => ({ at: [...state.at], turn: state.turn }),
  guess: (view, seat, chance) => ({ ...view, secret: chance.roll(6) }),
  outcome: ({ at }) => (Math.max(...at) < 12 ? undefined : { winners: [at[0] > at[1] ? 0 : 1] }),
};`;
const PRESENTER = `export const look = { game: 'race', scene: ({ at }) => ({ width: 9, height: 9, items: [{ kind: 'label', text: 'A', x: at[0], y: 0, size: 1 }] }) };`;
const withTarget = (members) =>
  edit(
    PRESENTER,
    'items:',
    `panels: [{ id: 'all', targets: [{ id: 'go', label: 'Go', ${members} }] }], items:`,
  );
const timed = (body) =>
  edit(
    GAME,
    'turn: 0,',
    'turn: 0, gold: 0, time: 0,',
    '  view:',
    `realTime: { nextEvent: () => Infinity, advance(state, time) { ${body} } },\n  view:`,
  );

describe('a full game', () => {
  test('is found with its presenter and bot, in TypeScript and across entries', async () => {
    const files = {
      'src/game.ts': `${timed('state.gold = time / 1000;')}\nexport type Unused = number;`,
      'src/more.ts': `export { race as again } from './game.js';\n${PRESENTER}\nexport default { game: 'race', choose: ({ actions }: any) => actions[0] };`,
      'tsconfig.json': '{ "extends": "/nowhere", broken',
    };
    const report = await check('game', files, {
      exports: {
        '.': './src/game.ts',
        './more': { import: './src/more.ts' },
        './package.json': './package.json',
      },
    });
    expect(report.problems).toEqual([]);
    expect(report.provides).toEqual(
      expect.arrayContaining([
        { role: 'game', entry: '.', export: 'race', game: 'race' },
        { role: 'presenter', entry: './more', export: 'look', game: 'race' },
        { role: 'bot', entry: './more', export: 'default', game: 'race' },
      ]),
    );
  });

  test('may list a slot with no note for the artist', async () => {
    const cued = (sounds) =>
      edit(
        PRESENTER,
        'scene:',
        `slots: { sounds: ${sounds} }, cues: { moved: () => [{ kind: 'sound', slot: 'race/hop' }] }, scene:`,
      );
    const said = async (sounds) => JSON.stringify(await check('game', { 'index.js': GAME + cued(sounds) }));
    expect(await said("{ 'race/hop': '' }")).not.toContain('slot-unlisted');
    expect(await said('{}')).toContain('slot-unlisted');
  });

  test.each([
    ['math-random', edit(GAME, 'chance.below(2)', 'Math.round(Math.random())')],
    [
      'not-repeatable',
      edit(GAME, 'state.turn = 1 - seat;', 'state.turn = 1 - seat; state.when = Date.now();'),
    ],
    ['matches-share', `const at = [0, 0];${edit(GAME, 'at: [0, 0]', 'at')}`],
    [
      'check-changes',
      edit(GAME, "return { code: 'too-far' };", "{ state.secret++; return { code: 'too-far' }; }"),
    ],
    ['listed-refused', edit(GAME, '{ step: 2 }', '{ step: 3 }')],
    ['throws', edit(GAME, 'action?.step', 'action.step')],
    ['not-json', edit(GAME, '{ step: 2 }', '{ step: 2, run() {} }')],
    ['shares-state', edit(GAME, '[...state.at]', 'state.at')],
    ['shares-state', edit(GAME, "'moved', seat", "'moved', state.at")],
    [
      'seed-leak',
      edit(
        GAME,
        "'moved', seat",
        "'moved', state.secret",
        'secret: chance.roll(6) }),\n  due',
        'secret: chance.below(2 ** 31) }),\n  due',
      ),
    ],
    [
      'view-leak',
      edit(
        GAME,
        'view: (state) => ({',
        'view: (state) => ({ secret: state.secret,',
        'roll(6) }),\n  outcome',
        'roll(1e5) }),\n  outcome',
      ),
    ],
    [
      'view-leak',
      edit(
        GAME,
        'view: (state) => ({',
        'view: (state, viewer) => ({ secret: viewer === null ? state.secret : 0,',
      ),
    ],
    ['key-unknown', GAME + withTarget("key: 'Up'")],
    ['key-unknown', GAME + withTarget("key: 'ArrowUp', otherKey: 'ش'")],
    ['slots-shape', GAME + edit(PRESENTER, 'scene:', "slots: { pictures: { car: '' } }, scene:")],
    ['slots-shape', GAME + edit(PRESENTER, 'scene:', "slots: { pictures: ['race/car'] }, scene:")],
    ['message-shape', GAME + edit(PRESENTER, 'scene:', 'messages: { en: { title: 42 } }, scene:')],
    ['release-alone', GAME + withTarget('release: { step: 1 }')],
    ['drop-unknown', GAME + withTarget('drops: { pile: {} }')],
    ['scene-kind', GAME + edit(PRESENTER, "kind: 'label',", "kind: 'group', items: [{ kind: 'circle' }],")],
    ['progress-shape', edit(GAME, '  view:', '  progress: (state) => state.at,\n  view:')],
    ['any-action-differs', edit(GAME, '  view:', '  anyAction: () => ({ step: 1 }),\n  view:')],
    [
      'not-repeatable',
      edit(GAME, '{ chance, emit }) {', '{ chance, emit, quiet }) { if (quiet) state.secret++;'),
    ],
    ['guess-misfit', edit(GAME, '...view,', '...view, turn: 0,')],
    ['step-dependent', timed('state.gold += 1;')],
    ['game-stuck', edit(GAME, '[state.turn]', '(state.at[0] > 3 ? [] : [state.turn])')],
    ['members-missing', edit(GAME, 'players: [2]', 'players: 2')],
    ['not-json', GAME + edit(PRESENTER, 'at[0]', 'at[2] * 2')],
    ['unknown-game', GAME + edit(PRESENTER, "'race'", "'rase'")],
  ])('%s', async (code, source) => {
    expect(codes((await check('game', source)).problems)).toEqual([code]);
  });
});

describe('a bot', () => {
  test.each([
    [[], 'duel', 'return actions[0];'],
    [['bot-illegal'], 'duel', "return { soldier: '10' };"],
    [['bot-stalls'], 'tic-tac-toe', 'actions[0];'],
    [['bot-overtime'], 'tic-tac-toe', 'for (;;);'],
  ])('%j in %s', async (expected, game, body) => {
    const { problems } = await check(
      'bot',
      `export const bot = { game: '${game}', choose({ actions }) { ${body} } };`,
    );
    expect(codes(problems)).toEqual(expected);
  });

  test('plays a classmate’s game that a folder stands for', async () => {
    const dependencies = { '@mate/race': packageOf('game', GAME, { name: '@mate/race' }) };
    const source = "export const bot = { game: 'race', choose: () => ({ step: 5 }) };";
    const { problems } = await check(
      'bot',
      source,
      { dependencies: { '@mate/race': '1' } },
      { dependencies },
    );
    expect(codes(problems)).toEqual(['bot-illegal']);
  });
});

describe('an art pack', () => {
  const PACK = `export default { format: 1, id: 'ink', pictures: {
    'duel/castle': { author: 'Sample', licence: 'MIT', frames: [{ src: new URL('../art/قلعه 1.svg', import.meta.url).href }] } } };`;
  const checkArt = (source, svg = '<svg xmlns="http://www.w3.org/2000/svg"/>') =>
    check(
      'art',
      { 'lib/pack.js': source, 'art/قلعه 1.svg': svg, 'README.md': '# Ink\nA castle in ink.' },
      { main: 'lib/pack.js' },
    );

  test('is given with paths from its package', async () => {
    const { ok, provides } = await checkArt(PACK);
    expect([ok, provides[0].pack.pictures['duel/castle'].frames]).toEqual([
      true,
      [{ src: 'art/قلعه 1.svg' }],
    ]);
  });

  test.each([
    ['art-file-missing', edit(PACK, ' 1.svg', ' 2.svg')],
    ['art-elsewhere', edit(PACK, '../art', '../../../art')],
    ['art-file-type', PACK, 'GIF89a'],
    ['art-unsigned', edit(PACK, 'licence', 'license')],
    ['art-slot-unknown', edit(PACK, 'duel/castle', 'duel/castel')],
  ])('%s', async (code, source, svg?) => {
    expect(codes((await checkArt(source, svg)).problems)).toEqual([code]);
  });
});

describe('a small DOM renderer', () => {
  const RENDERER = `export const listRenderer = (element) => ({
    open(stage) {
      let frame = requestAnimationFrame(draw);
      const log = document.createElement('p');
      function draw() {
        const scene = stage.scene({ medium: 'pixels', narrow: false });
        const status = document.createElement('h1');
        status.textContent = stage.translate(scene.status ?? '');
        const targets = [...(scene.targets ?? []), ...(scene.panels ?? []).flatMap((panel) => panel.targets ?? [])];
        element.replaceChildren(status, log, ...targets.map((target) => {
          const button = document.createElement('button');
          button.textContent = stage.translate(target.label);
          button.onclick = () => stage.press(target);
          return button;
        }));
        if (stage.live()) refresh();
      }
      function refresh() { cancelAnimationFrame(frame); frame = requestAnimationFrame(draw); }
      return { refresh, play(cue) { if (cue.kind === 'say') log.append(stage.translate(cue.text)); }, refuse() {}, close() { cancelAnimationFrame(frame); } };
    } });`;

  test('passes, with a note of what was not checked', async () => {
    const { problems, notes, provides } = await check('renderer', RENDERER);
    expect([problems, codes(notes)]).toEqual([[], ['renderer-unchecked']]);
    expect(provides).toEqual([{ role: 'renderer', entry: '.', export: 'listRenderer', factory: true }]);
  });

  test.each([
    [
      ['draws-after-close', 'text-as-html'],
      edit(
        RENDERER,
        'button.textContent',
        'button.innerHTML',
        'close() { cancelAnimationFrame(frame); }',
        'close() {}',
      ),
    ],
    [
      ['live-ignored', 'press-changed'],
      edit(RENDERER, 'if (stage.live()) refresh();', '', 'press(target)', 'press(target.id)'),
    ],
    [['throws'], edit(RENDERER, '(scene.panels ?? [])', 'scene.panels')],
  ])('%j', async (expected, source) => {
    expect(codes((await check('renderer', source)).problems)).toEqual(expected);
  });
});
