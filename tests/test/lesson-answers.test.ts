import { checkEngineFiles } from '@manyhands/checker/engine';
import { tryAnswer } from '@manyhands/tutorial-player/check';
import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { readKitTutorial } from '@manyhands/tutorials';
import { describe, expect, test } from 'vitest';
import { edit } from '../../tools/checker/test/packages.ts';

const { tracks } = await readTutorial(readKitTutorial);

/** What a learner is told for the solution with one file edited. */
async function told(name, file, ...pieces) {
  const [topic, id] = name.split('/');
  const { exercise } = await readLesson(
    readKitTutorial,
    tracks.find((track) => track.topic === topic),
    id,
  );
  const files = { ...exercise.solution, [file]: edit(exercise.solution[file], ...pieces) };
  const { failure } = await tryAnswer(exercise, files, checkEngineFiles);
  if (failure?.kind === 'error') return `error, ${failure.advice?.key} at ${failure.file}:${failure.line}`;
  if (failure?.kind === 'breach') return `checker: ${failure.breaches.map(({ code }) => code)}`;
  if (failure?.kind !== 'mistake') return failure?.kind ?? 'passed';
  return failure.error ? `${failure.id} at ${failure.error.file}:${failure.error.line}` : failure.id;
}

const LOOP = 'for (const listener of listeners) listener(place);';
const FILTER = '(other) => other !== listener';

describe('advice is given only where its premise holds', () => {
  test.each([
    [
      'error, no brackets at army.js:3',
      'rest-args/rest',
      'army.js',
      'const power of powers',
      'let power = 0; power < powers.length(); power++',
    ],
    ['no-dots at army.js:3', 'rest-args/rest', 'army.js', '...powers', 'powers'],
    ['two-parameters', 'rest-args/kwargs', 'mode.js', '{ name, ...changes }', 'name, ...changes'],
    ['no-rest', 'rest-args/kwargs', 'mode.js', '{ name, ...changes }', '{ name, changes }'],
    ['expected', 'rest-args/kwargs', 'mode.js', ', ...changes } }', ' } }'],
    [
      'expected',
      'rest-args/options',
      'castle.js',
      'coins, income };',
      'coins, income: income ? income : 1 };',
    ],
    [
      'error, letter case at deaths.js:8',
      'callbacks/listeners',
      'deaths.js',
      LOOP,
      'listeners.foreach((f) => f(place));',
    ],
    ['not-a-function at deaths.js:8', 'callbacks/listeners', 'deaths.js', ' of ', ' in '],
    ['no-return', 'callbacks/stop', 'deaths.js', FILTER, '(other) => { other !== listener }'],
    ['expected', 'callbacks/stop', 'deaths.js', FILTER, '(other) => other !== listener && false'],
    ['expected', 'callbacks/stop', 'deaths.js', FILTER, '() => true'],
    [
      'expected',
      'callbacks/receive',
      'battle.js',
      /for \(const soldier of soldiers\)|soldier\.place/g,
      (was) => (was[0] === 'f' ? 'for (const [at, soldier] of soldiers.entries())' : 'at'),
    ],
    ['error, no-export at index.js:1', 'modules/package', 'index.js', '{ healthBar }', '{ healthbar }'],
    ['no-braces at shop.js:1', 'modules/import', 'shop.js', '{ canAfford, COSTS }', 'COSTS'],
    ['default at index.js:2', 'modules/front-door', 'index.js', 'default as winner', 'winner'],
    ['json at package.json:6', 'modules/package', 'package.json', '"^1.2.0"', "'^1.2.0'"],
    ['expected', 'modules/import-not-paste', 'game.js', 'power - 1)', 'power) + 1'],
    ['passed', 'oop/classes', 'soldier.js', '  march(', '  initials() {}\n  march('],
    [
      'error, of-nothing at soldier.js:6',
      'oop/methods',
      'soldier.js',
      'this.place +=',
      'this.soldier.place +=',
    ],
    ['expected', 'oop/override', 'rider.js', 'seconds * 2', 'Math.min(seconds * 2, 5)'],
    ['expected', 'engine/status', 'status.js', /.*'second castle health'.*/g, ''],
    ['expected', 'engine/fight', 'fight.js', 'if (b.power <= a.power)', 'if (b.power < a.power)'],
  ])('%s, in %s', async (expected, ...answer) => expect(await told(...answer)).toBe(expected));

  test('a loop that goes one too far gets its own error', async () => {
    const loop = 'for (let i = 0; i <= listeners.length; i++) listeners[i](place);';
    expect(await told('callbacks/listeners', 'deaths.js', LOOP, loop)).toBe(
      'error, not-a-function at deaths.js:8',
    );
  });
});

describe('the interface track', () => {
  const BAR = 'easel.box({ ...BAR, x, width: (FULL_BAR * health) / rules.health });';
  const ORDER = "if (engine.teach('first', id)) easel.play('duel/train/small');";
  test.each([
    ['castles', 'castles.js', "'whole' :", "(health > 10 ? 'whole' : 'damaged') :"],
    ['bars', 'bar.js', BAR, `easel.box({ ...BAR, x, width: FULL_BAR + 8, fill: 'black' }); ${BAR}`],
    [
      'bars',
      'bar.js',
      BAR,
      'const width = Math.round((health / rules.health) * FULL_BAR); easel.box({ ...BAR, x: x - (FULL_BAR - width) / 2, width });',
    ],
    ['bars', 'bar.js', 'easel.write(health,', "easel.write(health + ' / ' + rules.health,"],
    ['soldiers', 'soldiers.js', 'xOf(rules.distance - distance, rules)', '960 - xOf(distance, rules)'],
    ['soldiers', 'soldiers.js', 'x: xOf(distance, rules) }', "x: xOf(distance, rules), facing: 'right' }"],
    [
      'frames',
      'bar.js',
      'easel.write(',
      "easel.draw('duel/heart', { x, y: 40, width: 30, height: 30 }); easel.write(",
    ],
    [
      'frames',
      'field.js',
      'easel.everyFrame(',
      'drawField(easel, engine.get_status(), rules); easel.everyFrame(',
    ],
    ['buttons', 'buttons.js', 'Object.entries(rules.soldiers)', 'Object.entries(rules.soldiers).reverse()'],
    ['buttons', 'buttons.js', ORDER, `${ORDER} else easel.play('duel/hit/small');`],
    [
      'buttons',
      'buttons.js',
      "'duel/train/small'",
      "soldier.power < 5 ? 'duel/train/small' : 'duel/train/big'",
    ],
    ['sounds', 'sounds.js', /if \(.*\n {2}engine.add_event/g, 'engine.add_event?.'],
    ['sounds', 'sounds.js', "'soldier died');", "'soldier died'); engine.add_event(() => {}, 'castle hit');"],
    ['game', 'game.js', 'return undefined', 'return'],
    ['game', 'game.js', 'RESULTS[result],', "RESULTS[result] + '!',"],
  ])('takes another right answer in %s: %s, %s, %s', async (lesson, ...answer) =>
    expect(await told(`interface/${lesson}`, ...answer)).toBe('passed'),
  );

  test.each([
    ['expected', 'castles', 'castles.js', "status['second castle health']", 'status.second'],
    ['expected', 'castles', 'castles.js', 'health > 0', 'health > 10'],
    ['expected', 'bars', 'bar.js', '(FULL_BAR * health) / rules.health', 'Math.min(health * 10, FULL_BAR)'],
    ['error, undefined at bar.js:4', 'bars', 'bar.js', 'rules.health', 'rules.helth'],
    ['expected', 'soldiers', 'soldiers.js', "'red'", "'blue'"],
    ['expected', 'buttons', 'buttons.js', "'first'", "'second'"],
    ['expected', 'sounds', 'sounds.js', "'soldier died'", "'soldier_died'"],
    ['expected', 'game', 'game.js', 'RESULTS[result]', 'result'],
  ])('says %s, and names no cause that is not there, in %s', async (expected, lesson, ...answer) =>
    expect(await told(`interface/${lesson}`, ...answer)).toBe(expected),
  );
});

describe('wrong answers fail', () => {
  const FIRST_DIES = "first.soldiers.shift();\n      emit('soldier died', a.distance);";
  test.each([
    ['sort', 'rest-args/spread', 'scout.js', 'Math.max(0, ...powers)', '[0, ...powers].sort().pop()'],
    [
      'expected',
      'rest-args/spread',
      'scout.js',
      'Math.max(0, ...powers)',
      'powers.sort((a, b) => b - a)[0] ?? 0',
    ],
    ['zero', 'rest-args/options', 'castle.js', '{ health, coins', '{ health: health || 20, coins'],
    ['wrong-end', 'engine/fight', 'fight.js', FIRST_DIES, FIRST_DIES.replace('a.distance', 'b.distance')],
    [
      'expected',
      'engine/fight',
      'fight.js',
      FIRST_DIES,
      "first.soldiers.shift(); if (a.power === b.power) emit('soldier died', a.distance);",
    ],
    ['expected', 'engine/fight', 'fight.js', 'first.soldiers.shift', 'first.soldiers.pop'],
    ['expected', 'engine/package', 'engine.js', 'first.health === 0 || ', ''],
    // The last lesson's own checks do not look at these, so they are the checker's to find.
    [
      'checker: event-place-mirrored',
      'engine/package',
      'fight.js',
      FIRST_DIES,
      FIRST_DIES.replace('a.distance', 'b.distance'),
    ],
    [
      'checker: wrong-soldier-gone',
      'engine/package',
      'fight.js',
      'first.soldiers.shift',
      'first.soldiers.pop',
    ],
  ])('%s, in %s', async (expected, ...answer) => expect(await told(...answer)).toBe(expected));
});
