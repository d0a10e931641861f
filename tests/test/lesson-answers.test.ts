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
