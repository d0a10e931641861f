import { describeChanges, extrasOf, translateReport, withAnswers } from '@manyhands/checker';
import { seededChance } from '@manyhands/core';
import { describe, expect, test } from 'vitest';
import { check, codes, edit, solution } from './packages.ts';

const STANDARD = {
  health: 20,
  distance: 5,
  income: 1,
  soldiers: { 3: { cost: 3, power: 2 }, 10: { cost: 10, power: 9 } },
};
const contract = (duel, require = []) => ({ title: 'Sample', options: { duel }, require });
const under = (source, ...contracts) => check('game', source, {}, { contracts });

/** An engine with these numbers, which moves in steps. */
const engine = (numbers, stepMs = 100) => `
const { health, distance, income, soldiers } = ${JSON.stringify({ ...STANDARD, ...numbers })};
const sides = { first: { health, coins: 0, army: [] }, second: { health, coins: 0, army: [] } };
const callbacks = [];
let now = 0;
const isOver = () => sides.first.health === 0 || sides.second.health === 0;
const front = ({ army }) => army.reduce((best, one) => (one.at > best.at ? one : best), army[0]);
const remove = (side, soldier) => side.army.splice(side.army.indexOf(soldier), 1);
setInterval(() => {
  if (isOver()) return;
  now += ${stepMs};
  for (const side of Object.values(sides)) {
    if (now % 1000 === 0) side.coins += income;
    for (const one of side.army) one.at += (one.speed * ${stepMs}) / 1000;
  }
  for (let a, b; (a = front(sides.first)) && (b = front(sides.second)) && a.at + b.at >= distance; ) {
    if (a.power <= b.power) { remove(sides.first, a); for (const call of callbacks) call(a.at); }
    if (b.power <= a.power) { remove(sides.second, b); for (const call of callbacks) call(a.at); }
  }
  for (const [side, enemy] of [[sides.first, sides.second], [sides.second, sides.first]]) {
    for (let one; (one = front(side)) && one.at >= distance; remove(side, one))
      enemy.health = Math.max(0, enemy.health - one.power);
  }
}, ${stepMs});
export const get_status = () => Object.fromEntries(Object.entries(sides).flatMap(([team, side]) => [
  [team + ' castle health', side.health], [team + ' castle soldiers', side.army.map((one) => [one.power, one.at])],
]));
export function teach(team, id) {
  const [side, kind] = [sides[team], soldiers[id]];
  if (!side || !kind || isOver() || side.coins < kind.cost) return false;
  side.coins -= kind.cost;
  side.army.push({ speed: 1, ...kind, at: 0 });
  return true;
}
export function add_event(callback, event) { if (event === 'soldier died') callbacks.push(callback); }`;
const COINS = '\nexport const get_coins = (team) => sides[team].coins;';
const REFERENCE = "export { createClassicEngine as default } from '@manyhands/game-duel';";
const SCOUTS = { soldiers: { ...STANDARD.soldiers, scout: { cost: 4, power: 3, speed: 2 } } };

function someNumbers(seed) {
  const chance = seededChance(seed);
  const kind = () => ({
    cost: chance.pick([1, 2, 2.5, 3, 5, 8, 15]),
    power: chance.pick([0.5, 1, 2, 2, 4, 9, 30]),
    speed: chance.pick([0.5, 1, 1, 1, 1.5, 2, 4]),
  });
  return {
    health: chance.pick([1, 10, 25, 50]),
    distance: chance.pick([2, 3, 5, 7.5, 10, 20]),
    income: chance.pick([0.5, 1, 2, 3]),
    soldiers: Object.fromEntries(
      ['3', 'archer', '7', '10'].slice(0, 1 + chance.below(4)).map((id) => [id, kind()]),
    ),
  };
}
const SEEDS = Array.from({ length: Number(process.env.CONTRACT_SEEDS ?? 4) }, (_, seed) => seed);

describe('an engine that obeys passes', () => {
  test.each(SEEDS)('whatever the numbers and its steps are: seed %i', async (seed) => {
    const numbers = someNumbers(seed);
    for (const source of [
      seed % 2 ? REFERENCE : engine(numbers, 250),
      engine(numbers, seed % 2 ? 1000 : 100),
    ])
      expect((await under(source, contract(numbers))).problems, JSON.stringify(numbers)).toEqual([]);
  });

  test('and a required function is no extra', async () => {
    const report = await under(engine({ health: 25 }) + COINS, contract({ health: 25 }, ['get_coins']));
    expect([report.ok, report.notes, report.keeps]).toEqual([true, [], undefined]);
  });

  test('a duel that is too long is checked in part', async () => {
    const report = await under(engine({ health: 1e6 }), contract({ health: 1e6 }));
    expect([report.ok, codes(report.notes)]).toEqual([true, ['partly-checked']]);
  });
});

describe('an engine that has not followed is told what to change', () => {
  const soldiers = (changed) => ({ soldiers: { ...STANDARD.soldiers, ...changed } });
  test.each([
    [{ health: 25 }, 'Castles now start with 25 health, not 20.'],
    [{ distance: 6 }, 'The distance between the castles is now 6, not 5.'],
    [{ distance: 4 }, 'The distance between the castles is now 4, not 5.'],
    [{ income: 2 }, 'go up by 2 every second, not by 1.'],
    [soldiers({ 3: { cost: 4, power: 2 } }), 'Soldier "3" now costs 4, not 3.'],
    [soldiers({ 10: { cost: 9, power: 9 } }), 'Soldier "10" now costs 9, not 10.'],
    [soldiers({ 10: { cost: 11, power: 9 } }), 'Soldier "10" now costs 11, not 10.'],
    [soldiers({ 10: { cost: 10, power: 8 } }), 'Soldier "10" now has power 8, not 9.'],
    [soldiers({ 3: { cost: 3, power: 2, speed: 1.5 } }), 'Soldier "3" now walks 1.5 a second, not 1.'],
    [SCOUTS, 'There is a new soldier, "scout", with cost 4, power 3 and speed 2.'],
    [{ soldiers: { 3: STANDARD.soldiers[3] } }, 'Soldier "10" is gone'],
  ])('%j', async (numbers, words) => {
    const { problems, keeps } = await under(solution('ticks'), contract(numbers));
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
    expect(keeps).toEqual({ options: {}, require: [] });
  });

  test('only what is new since the last contract that it keeps, in any language', async () => {
    const [first, second] = [contract({ health: 25 }), contract({ health: 25, income: 2 }, ['get_range'])];
    const report = await under(engine({ health: 25 }), first, second);
    expect(report.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('go up by 2'),
      expect.stringContaining('get_range'),
    ]);
    expect(report.keeps).toEqual({ options: first.options, require: [] });
    expect(translateReport(report, 'fa').problems[0].message).toContain('هر ثانیه ۲ سکه');
    expect(describeChanges(first, second)).toHaveLength(2);
  });

  test.each([
    ['start-health', 'It must start with 25.', engine({ health: 52 }), contract({ health: 25 })],
    [
      'never-arrive',
      'distance is 8 or more',
      edit(engine({ distance: 8 }), 'one.at >= distance', 'false'),
      contract({ distance: 8 }),
    ],
    [
      'required-function',
      'called get_coins',
      engine({ health: 25 }),
      contract({ health: 25 }, ['get_coins']),
    ],
    [
      'misspelt-function',
      'getCoins',
      engine({}) + edit(COINS, 'get_coins', 'getCoins'),
      contract({}, ['get_coins']),
    ],
    [
      'wrong-coins',
      'returned undefined',
      `${engine({ health: 25 })}\nexport function get_coins() {}`,
      contract({ health: 25 }, ['get_coins']),
    ],
    [
      'wrong-coins',
      'second castle, which has 4',
      engine({ health: 25 }) + edit(COINS, 'sides[team]', 'sides.first'),
      contract({ health: 25 }, ['get_coins']),
    ],
    ['overtaking', '"scout" is faster', edit(engine(SCOUTS), 'one.at > best.at', 'false'), contract(SCOUTS)],
  ])('a slip on the way is named with the class’s numbers: %s', async (code, words, source, last) => {
    const { problems, keeps } = await under(source, last);
    expect([codes(problems), keeps]).toEqual([[code], undefined]);
    expect(problems[0].message).toContain(words);
  });
});

test('a bot is tried with the class’s soldiers', async () => {
  const bot = `export default { game: 'duel', choose: ({ actions }) => actions.length ? { soldier: '3' } : undefined };`;
  const contracts = [contract({ soldiers: { scout: { cost: 1, power: 1 } } })];
  const fair = edit(bot, "{ soldier: '3' }", 'actions[0]');
  expect((await check('bot', bot)).ok).toBe(true);
  expect((await check('bot', bot, {}, { contracts })).ok).toBe(false);
  expect((await check('bot', fair, {}, { contracts })).ok).toBe(true);
});

test('the teacher’s answers take the place of the question', async () => {
  const report = await check(
    'game',
    `${engine({})}${COINS}\nexport function cheat() {}\nexport function pause() {}`,
  );
  const answer = (action, name, more) => ({ action, what: 'function', name, reason: 'Sample', ...more });
  const answered = withAnswers(report, [
    answer('refuse', 'get_coins'),
    answer('approve', 'get_coins', { package: '@sample/work' }),
    answer('refuse', 'cheat'),
    answer('approve', 'pause', { package: '@sample/other' }),
    answer('approve', 'pause', { what: 'topic' }),
  ]);
  expect(extrasOf(report)).toEqual(['cheat', 'get_coins', 'pause']);
  expect(extrasOf(answered)).toEqual(['pause']);
  expect(answered.notes.slice(0, 2).map(({ code, params }) => [code, params.name])).toEqual([
    ['extra-refused', 'cheat'],
    ['extra-approved', 'get_coins'],
  ]);
});

describe('an engine whose level closed before a change', () => {
  const later = [contract({ health: 25 }, ['get_coins']), contract({ health: 30 }, ['get_coins'])];
  const judged = async (source) => {
    const report = await check('game', source, {}, { later });
    return [codes(report.problems), report.keeps?.options.duel.health];
  };
  const free = (source) => source.replace('side.coins -= kind.cost;', '');

  test('may keep the numbers of its time, or any later ones', async () => {
    expect(await judged(engine({}))).toEqual([[], undefined]);
    expect(await judged(engine({ health: 25 }))).toEqual([[], 25]);
  });

  test('is told of its real mistake, whichever it keeps', async () => {
    expect(await judged(free(engine({})))).toEqual([['coins-not-spent'], undefined]);
    expect(await judged(free(engine({ health: 30 })))).toEqual([['coins-not-spent'], 30]);
  });
});
