// Starts your engine for a test, with a clock that moves only when the test says so.
import assert from 'node:assert/strict';
import { register } from 'node:module';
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

export const kinds = Object.entries(numbers.soldiers)
  .map(([id, kind]) => ({ id, speed: 1, ...kind }))
  .sort((a, b) => a.power - b.power);
export const show = (value) => JSON.stringify(value) ?? 'nothing';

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
      assert.ok(
        answer === true,
        `teach("${team}", "${id}") returned ${show(answer)}, though the castle has had time to save up. It must train that soldier and return true.`,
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
