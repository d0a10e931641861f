// The steps of README.md, as tests. Put tests of your own in another file in this folder.
import assert from 'node:assert/strict';
import { createMatch, manualClock, seatBot, seededChance } from '@manyhands/core';
import { duel } from '@manyhands/game-duel';
import { steps } from './steps.js';

const { rules } = createMatch(duel, { clock: manualClock() }).view(0);
const [small, giant] = rules.kinds;
const TRIES = 40;

/** Shows your bot one moment of a duel many times, from both seats. Gives the id that it chose each time. */
async function choices({ coins, health = rules.health, enemy = {}, ours = [], theirs = [] }) {
  const { bot } = await import('../index.js');
  assert.ok(bot?.choose, 'index.js must export bot, an object with a choose function.');
  const chance = seededChance(1);
  return Array.from({ length: TRIES }, (_, turn) => {
    const seat = turn % 2;
    const time = 60_000 + turn * 400;
    const castles = [{ health, coins, hitAt: null }];
    castles.splice(1 - seat, 0, { health: rules.health, coins: 0, hitAt: null, ...enemy });
    const soldiers = [...theirs, ...ours].map(([{ id, power, speed }, distance], index) => {
      const from = index < theirs.length ? 1 - seat : seat;
      const trainedAt = time - (distance / speed) * 1000;
      return { id: index + 1, kind: id, power, speed, from, to: 1 - from, trainedAt, distance };
    });
    const actions = rules.kinds
      .filter(({ cost }) => cost <= coins)
      .map(({ id }) => ({ soldier: id, target: 1 - seat }));
    const ids = actions.map(({ soldier }) => soldier);
    const action = bot.choose({
      view: { time, rules: structuredClone(rules), castles, soldiers },
      seat,
      actions,
      chance,
    });
    assert.ok(
      action === undefined || ids.includes(action?.soldier),
      `With ${coins} coins, your bot chose ${JSON.stringify(action)}. It must return one of the actions, or undefined.`,
    );
    return action?.soldier;
  });
}

// A bot may use luck, so it need not choose the same every time.
const trains = async (moment) => (await choices(moment)).filter(Boolean).length > TRIES * 0.6;
const waits = async (moment) => (await choices(moment)).filter(Boolean).length < TRIES * 0.4;

/** A real duel of three castles, with your bot in the last. */
async function playInCrowd() {
  const { bot } = await import('../index.js');
  const clock = manualClock();
  seatBot(createMatch(duel, { players: 3, clock }), 2, bot, { clock, seed: 1 });
  try {
    clock.advance(30_000);
  } catch (error) {
    assert.fail(
      `A duel may have up to four castles. With three, and the seat 2, your bot stopped with an error: ${error.message}. An action's target tells you the enemy's number.`,
    );
  }
}

steps({
  async 'Train a soldier'() {
    await choices({ coins: 0 });
    assert.ok(
      (await choices({ coins: 30 })).some(Boolean),
      'Your bot has 30 coins, and never trains a soldier. Make choose return one of the actions.',
    );
  },

  async 'Save up for a giant'() {
    assert.ok(
      await waits({ coins: 5, enemy: { coins: 5 } }),
      'The field is empty, and your bot spends its 5 coins on a small soldier. A giant gives more power for each coin, so wait for one.',
    );
    assert.ok(
      (await choices({ coins: giant.cost })).includes(giant.id),
      'Your bot has saved enough for a giant, but does not send one.',
    );
  },

  async 'Defend your castle'() {
    assert.ok(
      await trains({ coins: 4, health: small.power, theirs: [[small, 4]] }),
      'A small enemy is about to bring your castle down, and your bot only waits. It has 4 coins, so it can stop that enemy.',
    );
  },

  async 'Waste no soldiers'() {
    assert.ok(
      await waits({ coins: 5, theirs: [[giant, 2]] }),
      'Your bot sends a small soldier against a giant. It will die and stop nothing, so keep the coins.',
    );
    assert.ok(
      await waits({ coins: 4, health: small.power, theirs: [[small, 3.5]], ours: [[small, 0.5]] }),
      'One of your soldiers is already about to stop the only enemy, but your bot pays for another. Keep the coins.',
    );
  },

  async 'Finish the game'() {
    assert.ok(
      await trains({ coins: 6, enemy: { health: small.power } }),
      'The enemy castle has no coins, and one small hit would bring it down. Your bot has 6 coins, but waits for a giant. Attack now.',
    );
    await playInCrowd();
  },
});
