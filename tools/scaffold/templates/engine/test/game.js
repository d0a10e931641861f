// Starts your engine for a test, with a clock that moves only when the test says so.
import assert from 'node:assert/strict';
import { register } from 'node:module';
import { inspect } from 'node:util';
import numbers from '../numbers.json' with { type: 'json' };
import { newClock } from './clock.js';

// Node loads a file only once for each address. So each game loads all of your files at addresses of its own.
const PASS_ON = `export async function resolve(name, context, next) {
  const found = await next(name, context);
  const game = new URL(context.parentURL ?? found.url).search;
  return found.url.startsWith('file:') ? { ...found, url: found.url + game } : found;
}`;
register(`data:text/javascript,${encodeURIComponent(PASS_ON)}`);
let games = 0;
let countsCoins = false;

export const kinds = Object.entries(numbers.soldiers)
  .map(([id, kind]) => ({ id, speed: 1, ...kind }))
  .sort((a, b) => a.power - b.power);
export const show = (value) =>
  inspect(value, { depth: 4, breakLength: Infinity, compact: true, maxArrayLength: null }).replace(
    /(?<=\[) | (?=])/g,
    '',
  );

/** The castles have saved up for the soldiers that are given, with a second to spare. */
export async function newGame(...soldiers) {
  const wait = newClock();
  const loaded = await import(`../index.js?game=${++games}`);
  const Made = loaded.default;
  const engine = typeof Made !== 'function' ? (Made ?? loaded) : Made.prototype ? new Made() : Made();
  for (const name of ['get_status', 'teach'])
    assert.ok(engine[name], `There is no function ${name}. Check its spelling, and that it is exported.`);

  function read(key) {
    const value = engine.get_status()?.[key];
    assert.ok(value !== undefined, `get_status must return an object that has the key "${key}".`);
    return value;
  }
  function train(team, ...wanted) {
    for (const { id } of wanted) {
      const answer = engine.teach(team, id);
      if (answer === true) continue;
      const said = `teach("${team}", "${id}") returned ${show(answer)}, though the castle has had time to save up.`;
      if (answer === false && countsCoins) {
        const message = `${said} Check that each castle gains its income every second, and pays only for its own soldiers.`;
        throw Object.assign(new assert.AssertionError({ message }), { step: 'Pay with coins' });
      }
      assert.fail(
        `${said} It must train that soldier and return true. If you count coins already, check that each castle gains them.`,
      );
    }
  }
  const price = soldiers.reduce((sum, { cost }) => sum + cost, 0);
  if (price > 0) wait(Math.ceil(price / numbers.income) * 1.05 + 1);
  return {
    engine,
    wait,
    train,
    health: (team) => read(`${team} castle health`),
    soldiers: (team) => read(`${team} castle soldiers`),
  };
}

/** An engine counts coins if it answers some order in one way at the start, and in another after saving for long. */
export async function learnAboutCoins() {
  for (const team of ['first', 'second']) {
    for (const kind of kinds) {
      const early = (await newGame()).engine.teach(team, kind.id);
      const late = (await newGame(...Array(10).fill(kind))).engine.teach(team, kind.id);
      countsCoins ||= (early === true) !== (late === true);
    }
  }
}
