// The steps of README.md, as tests. Put tests of your own in another file in this folder.
import assert from 'node:assert/strict';
import { createMatch, manualClock, seededChance } from '@manyhands/core';
import * as exported from '@sample/game';
import { steps } from './steps.js';

const GAMES = 40;
const TURN_MS = 400;
const show = (value) => JSON.stringify(value)?.slice(0, 200);
const atRandom = ({ actions, chance }) => (actions.length > 0 ? chance.pick(actions) : undefined);

/** Plays one game of your bot against players who choose at random. `isEnough` may stop it early. */
async function play(seed, isEnough = () => false) {
  const { bot } = await import('../index.js');
  assert.ok(bot?.choose, 'index.js must export bot, an object with a choose function.');
  const parts = Object.values(exported).flatMap((part) => [part, part?.game]);
  const game = parts.find((part) => part?.id === bot.game && part.setup);
  assert.ok(game, `Your bot is for the game "${bot.game}", but @sample/game has no game with that id.`);

  const [clock, chance, players] = [manualClock(), seededChance(`bot ${seed}`), game.players[0]];
  const match = createMatch(game, { seed, players, clock });
  const own = seed % players;
  const seen = { moves: 0, hasLooked: false };
  function ask(seat, actions) {
    const view = match.view(seat);
    const notice = (whole, key) => {
      seen.hasLooked = true;
      return whole[key];
    };
    return bot.choose({
      view: Object(view) === view ? new Proxy(view, { get: notice }) : view,
      seat,
      actions,
      chance,
    });
  }
  const mostTurns = game.realTime ? 1500 : 20_000;
  for (let turn = 0; turn < mostTurns && !match.outcome() && !isEnough(seen); turn++) {
    if (game.realTime) clock.advance(TURN_MS);
    const due = match.due();
    for (const seat of due) {
      if (!match.due().includes(seat)) continue;
      const actions = match.actions(seat);
      const action = seat === own ? ask(seat, actions) : atRandom({ actions, chance });
      if (seat === own && action === undefined) {
        const mayWait = game.realTime || due.length > 1;
        assert.ok(
          mayWait,
          `It is your bot's turn, and it chose nothing. It could have chosen from ${show(actions)}.`,
        );
      }
      if (action === undefined) continue;
      const { status } = match.act(seat, action);
      if (seat !== own) continue;
      assert.ok(
        status === 'done',
        `Your bot chose ${show(action)}, which is not allowed. It could have chosen from ${show(actions)}.`,
      );
      seen.moves++;
    }
  }
  const winners = match.outcome()?.winners ?? [];
  return { ...seen, players, hasWon: winners.includes(own), isDecided: winners.length > 0 };
}

steps({
  async 'Make a move'() {
    const { moves } = await play(0);
    assert.ok(moves > 0, 'Your bot waited for a whole game. Make choose return one of the actions.');
  },

  async 'Look at the game'() {
    const { hasLooked } = await play(0, (seen) => seen.hasLooked);
    assert.ok(
      hasLooked,
      'Your bot never looks at view, so it plays blind. Let something in the view decide its move.',
    );
  },

  async 'Beat a random player'() {
    const games = [];
    for (let seed = 0; seed < GAMES; seed++) games.push(await play(seed));
    const wins = games.filter(({ hasWon }) => hasWon).length;
    const decided = games.filter(({ isDecided }) => isDecided).length;
    // A fifth more than its fair share.
    const wanted = Math.max(1, Math.min(decided, Math.ceil((decided * 6) / (games[0].players * 5))));
    assert.ok(
      wins >= wanted,
      `Against players who choose at random, your bot won ${wins} of ${decided} games. Teach it to win at least ${wanted}.`,
    );
  },
});
