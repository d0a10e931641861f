import { createMatch, seededChance } from '@manyhands/core';
import { CARDS, edgeBetween, island, RESOURCES } from '@manyhands/game-island';
import { random } from '@manyhands/game-island/bots';
import { expect } from 'vitest';

/** The edges along these vertices. */
export const path = (...vertices) => vertices.slice(1).map((to, index) => edgeBetween(vertices[index], to));

export const some = (cards) => Object.fromEntries(Object.entries(cards).filter(([, count]) => count));

/** A match with short ways to act and to look. */
export function drive(match) {
  const heard = [];
  match.events().onAny((...event) => heard.push(event));
  return {
    ...match,
    player: (seat) => match.view(seat).players[seat],
    hand: (seat) => some(match.view(seat).players[seat].hand),
    heard: (name) => heard.filter((event) => event[0] === name).map((event) => event[1]),
    listed: (seat, type) => match.actions(seat).filter((action) => action.type === type),
    allows(seat, ...actions) {
      for (const action of actions) expect(match.act(seat, action)).toEqual({ status: 'done' });
    },
    refuses(seat, action, code, params = undefined) {
      const before = match.view(seat);
      expect(match.act(seat, action)).toMatchObject({ status: 'refused', code, ...(params && { params }) });
      expect(match.view(seat)).toEqual(before);
    },
  };
}

export const opening = (options, players = 3) =>
  drive(createMatch(island, { players, seed: 1, options: { board: 'beginner', first: 0, ...options } }));

/**
 * Seat 0's turn on the beginner board, after the roll unless `script` starts with dice and `rolled` is false.
 * It is set up through `guess`, from a view that shows every hand.
 */
export function position(options, seats, { script = [], rolled = true, ...changes } = {}) {
  const start = opening(options).view(0);
  const players = start.players.map((player, seat) => ({
    ...player,
    ...seats[seat],
    hand: Object.fromEntries(CARDS.map((card) => [card, seats[seat]?.hand?.[card] ?? 0])),
    played: { ...player.played, ...seats[seat]?.played },
  }));
  const left = (kind) => players.reduce((count, { hand }) => count - hand[kind], 19);
  const bank = start.bank && Object.fromEntries(RESOURCES.map((kind) => [kind, left(kind)]));
  const view = { ...start, players, bank, turn: 1, rolled, phase: rolled ? 'main' : 'roll', ...changes };
  const setup = () => island.guess(view, 0, seededChance(1));
  return drive(createMatch({ ...island, setup }, { script }));
}

export const house = (seats, changes = {}) => position({ rules: 'house' }, seats, changes);
export const standard = (seats, changes = {}) => position({ rules: 'standard' }, seats, changes);
export const aboutToRoll = (...script) => ({ rolled: false, script });

export const road = (edge) => ({ type: 'road', edge });
export const settlement = (vertex) => ({ type: 'settlement', vertex });
export const city = (vertex) => ({ type: 'city', vertex });
export const ROLL = { type: 'roll' };
export const END = { type: 'end' };
export const BUY = { type: 'buy' };

/** Plays to the end. `before` may look at each position, or return an action to take the bot's place. */
export function playOut(match, seed, { bots = [], before = undefined } = {}) {
  const chance = seededChance(`bots ${seed}`);
  for (let step = 0; !match.outcome(); step++) {
    const seat = chance.pick(match.due());
    const turn = { seat, actions: match.actions(seat), chance, view: bots[seat] && match.view(seat) };
    const action = before?.(turn, step) ?? (bots[seat] ?? random).choose(turn);
    // A bot waits for the answers to its offer.
    if (action === undefined && match.due().length > 1) continue;
    const result = match.act(seat, action);
    if (result.status !== 'done' || step > 100_000) {
      throw new Error(`Game ${seed}, step ${step}: ${JSON.stringify([action, result])}`);
    }
  }
  return match;
}
