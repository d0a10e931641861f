import { botsByName, capOf, playMatch, settingsOf } from '@manyhands/arena';
import { expect, test } from 'vitest';

/** It never ends, and each turn takes `steps` actions. */
const game = {
  id: 'endless',
  version: 1,
  players: [1],
  setup: ({ options }) => ({ steps: options.steps ?? 1, count: 0 }),
  due: () => [0],
  actions: () => ['go'],
  apply: (state) => void state.count++,
  outcome: () => undefined,
};
const actionsOf = (description, variant?: string) =>
  playMatch(game, [botsByName(description).random], { ...settingsOf(description, variant), seed: 1 }).actions;

test('a match stops at the cap of its game, or else at the usual one', () => {
  expect(actionsOf({ game })).toBe(20_000);
  expect(actionsOf({ game, cap: { count: 7, unit: 'actions' } })).toBe(7);
  expect(capOf({ game: { ...game, realTime: {} } })).toEqual({ count: 10, unit: 'minutes' });
});

test('a cap in turns allows any number of actions, and the first variant is the usual one', () => {
  const cap = { count: 100, unit: 'turns', turnOf: ({ count, steps }) => 1 + Math.floor(count / steps) };
  const description = { game, cap, variants: { short: { steps: 3 }, long: { steps: 250 } } };
  expect([actionsOf(description), actionsOf(description, 'long')]).toEqual([300, 25_000]);
});

test('every game has a bot of each strength, and its own come first', () => {
  const [hard, sly] = [{ choose: () => 'go' }, { choose: () => 'go' }];
  const bots = botsByName({ game, bots: { hard, sly } });
  expect(Object.keys(bots)).toEqual(['random', 'greedy', 'strong', 'sly']);
  expect([bots.strong, bots.greedy]).toEqual([hard, sly]);
});
