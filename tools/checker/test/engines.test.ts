import { describe, expect, test } from 'vitest';
import { check, codes, edit, solution } from './packages.ts';

// The beginner's solution lets health fall below 0, so that is fixed before other mistakes are put in.
const beginner = edit(
  solution('beginner'),
  /(health\d) = (health\d - soldiers\d\[0\]\[0\])/g,
  '$1 = Math.max(0, $2)',
);
const [classes, elapsed, emitter, factory, reducer, ticks] = [
  'classes',
  'elapsed',
  'emitter',
  'factory',
  'reducer',
  'ticks',
].map(solution);

describe('correct engines pass', () => {
  test.each(
    Object.entries({
      'steps of a second': beginner,
      'a class': classes,
      'fractions of coins': elapsed,
      'an EventTarget': emitter,
      'a factory': factory,
      'a reducer': reducer,
      'steps that round': ticks,
      'steps of 700 ms': edit(elapsed, 'update, 50', 'update, 700'),
      'too much memory for a snapshot': `${ticks}\nglobalThis.table ??= new Uint8Array(2e7);`,
      'animation frames': edit(
        elapsed,
        'setInterval(update, 50);',
        '(function frame() { update(); requestAnimationFrame(frame); })();',
      ),
      'a sixtieth every 16 ms': edit(factory, 'STEP = 0.125', 'STEP = 1 / 60'),
      'an async loop': edit(
        ticks,
        'setInterval(tick, 100);',
        '(async () => { for (;;) { await new Promise((r) => setTimeout(r, 100)); tick(); } })();',
      ),
      CommonJS: `${edit(ticks, 'export function', 'function')}\nmodule.exports = { get_status, teach, add_event };`,
      'the reference engine': "export { createClassicEngine as default } from '@manyhands/game-duel';",
    }),
  )('%s', async (_, source) => {
    const report = await check('game', source);
    expect(report.problems).toEqual([]);
    expect(report.provides).toEqual([{ role: 'engine', entry: '.', export: '*', game: 'duel' }]);
  });

  test('documented extras are listed for the teacher', async () => {
    const source = `${edit(ticks, 'const SOLDIERS = {', 'const SOLDIERS = { 7: { cost: 7, power: 5 },')}
      export const get_coins = (team) => state[team].coins; export function cheat() {}`;
    const { ok, notes } = await check('game', {
      'index.js': source,
      'README.md': 'Soldier "7" is new.\n\n    get_coins("first")',
    });
    expect([ok, notes.map(({ code, params }) => [code, params.names])]).toEqual([
      true,
      [
        ['extra-functions', 'cheat, get_coins'],
        ['extras-undocumented', 'cheat'],
      ],
    ]);
  });
});

describe('each mistake is named, and no other', () => {
  test.each([
    ['endless-loop', edit(ticks, 'setInterval(tick, 100);', 'while (true) tick();')],
    [
      'endless-loop',
      edit(
        ticks,
        'setInterval(tick, 100);',
        'for (;;) { await new Promise((r) => setTimeout(r, 100)); tick(); }',
      ),
    ],
    ['health-negative', solution('beginner')],
    ['not-frozen', solution('one-list')],
    ['exact-coins-refused', edit(factory, 'player.gold < type.cost', 'player.gold <= type.cost')],
    ['never-move', edit(ticks, 'soldier.distance += 0.1', 'soldier.distance + 0.1')],
    ['never-trains', edit(ticks, 'setInterval(tick, 100);', '')],
    ['wrong-distance', edit(ticks, '+= 0.1', '+= 0.2')],
    ['throws', edit(ticks, 'enemy.health = Math', 'enemmy.health = Math')],
    [
      'misspelt-function status-printed',
      edit(classes, '  teach(', '  each(', /return (\{\n\s+'first[^;]*);/g, 'console.log($1);'),
    ],
    [
      'power-string start-health',
      edit(
        reducer,
        'health: 20',
        'health: 10',
        '3: [3, 2], 10: [10, 9]',
        "3: [3, '2'], 10: [10, '9']",
        'at >= 5 ? power',
        'at >= 5 ? +power',
      ),
    ],
    [
      'exact-coins-refused status-key-twice',
      edit(beginner, "'second castle health'", "'first castle health'", '>= Number', '> Number'),
    ],
    [
      'coins-unchecked unknown-id-throws',
      edit(ticks, '!team || !type || ', '', 'if (team.coins < type.cost) return false;', ''),
    ],
    [
      'callback-replaced live-state',
      edit(
        beginner,
        'callbacks.push(callback)',
        'callbacks[0] = callback',
        /JSON.parse\(JSON.stringify\((\w+)\)\)/g,
        '$1',
      ),
    ],
    ['never-arrive never-meet', edit(emitter, /^ {2}check(Fights|Castle)\(.*/gm, '')],
    ['coins-not-spent teach-after-end', edit(ticks, 'team.coins -= type.cost;', '', ' || over)', ')')],
    [
      'event-count status-key-misspelt',
      edit(beginner, '      died(place);\n    }', '}', 'first castle soldiers', 'first_castle_soldiers'),
    ],
    [
      'event-place-mirrored teach-result',
      edit(ticks, "'soldier died', a.distance", "'soldier died', b.distance", 'return true;', ''),
    ],
    [
      'event-late',
      edit(
        elapsed,
        'setInterval(update, 50);',
        'const look = () => { while (last + 50 <= Date.now()) update(); };',
        'const now = Date.now();',
        'const now = last + 50;',
        /(function (get_status|teach).*\{)/g,
        '$1 look();',
      ),
    ],
    [
      'power-lost unknown-id-accepted',
      edit(
        beginner,
        'soldiers2[0][0]) {\n      soldiers2',
        'soldiers2[0][0]) {\n soldiers1[0][0] -= soldiers2[0][0]; soldiers2',
        'power === 0 || ',
        '',
      ),
    ],
    [
      'equals-survive wrong-damage',
      edit(classes, 'b.power <= a.power', 'b.power < a.power', '.shift().power', '.shift().power - 1'),
    ],
    ['callback-called', edit(beginner, 'callbacks.push(callback)', 'callbacks.push(callback())')],
    [
      'event-too-soon',
      edit(beginner, 'callbacks.push(callback)', 'setTimeout(callback, 1000, 0), callbacks.push(callback)'),
    ],
    [
      'arguments-swapped',
      edit(beginner, /function add_event\((\w+), (\w+)\)/g, 'function add_event($2, $1)'),
    ],
    ['arguments-swapped', edit(ticks, /function teach\((\w+), (\w+)\)/g, 'function teach($2, $1)')],
    ['id-number', edit(beginner, /=== '(3|10)'/g, '=== $1')],
    // It has no income, and takes for free any id that it does not know.
    [
      'trains-only-some unknown-id-accepted',
      `export const get_status = () => ({ 'first castle health': 20, 'first castle soldiers': [], 'second castle health': 20, 'second castle soldiers': [] });
      export const teach = (team, id) => id !== '3' && id !== '10';`,
    ],
    ['wrong-soldier-gone', edit(ticks, 'first.soldiers.shift()', 'first.soldiers.pop()')],
    ['wrong-soldier-gone', edit(ticks, 'second.soldiers.shift()', 'second.soldiers.pop()')],
    ['coins-unchecked', edit(ticks, 'cost: 10', 'cost: 9')],
    ['coins-not-spent', edit(ticks, '-= type.cost', '-= type.power')],
    ['order-refused', edit(ticks, 'enemy.health === 0', 'enemy.health <= 1')],
    ['sandbox-lacks', `${ticks}\nnew MessageChannel();`],
    ['engine-not-default', edit(classes, 'export default class', 'export class')],
    ['no-game', edit(ticks, 'export function', 'function')],
  ])('%s', async (expected, source) => {
    const { problems } = await check('game', source);
    expect(codes(problems).join(' ')).toBe(expected);
    for (const { message } of problems) expect(message).not.toMatch(/\{\w+\}/);
  });
});

test('a mistake comes with the shortest calls that show it, and with its line', async () => {
  const source = edit(
    beginner,
    '>= Number',
    '> Number',
    'callbacks.push(callback)',
    'callbacks[0] = callback',
    "=== '10') power = 9;",
    "=== '10') power = 9;\n  if (!power) throw new Error('what?');",
  );
  const { problems } = await check('game', source);
  const { calls, ...thrown } = problems.find(({ code }) => code === 'unknown-id-throws');
  expect(thrown).toMatchObject({
    file: 'index.js',
    line: source.split('\n').findIndex((line) => line.includes('what?')) + 1,
  });
  expect(calls).toEqual(['teach("first", "7")', '// ✗ Error: what?']);
  expect(problems.find(({ code }) => code === 'exact-coins-refused').calls).toEqual([
    '// wait 3.9 s',
    'teach("first", "3") // → false',
  ]);
  expect(
    problems.find(({ code }) => code === 'callback-replaced').calls.filter((line) => !line.startsWith('//')),
  ).toHaveLength(5);
});

test.each([
  ['s.far', 'undefined'],
  ['s.far + 1', 'NaN'],
])('a soldier whose distance is %s is shown with %s, and not as JSON has it', async (distance, shown) => {
  const { problems } = await check('game', ticks.replaceAll('s.distance]', `${distance}]`));
  expect(problems.find(({ code }) => code === 'soldier-shape')?.message).toContain(`,${shown}]`);
});
