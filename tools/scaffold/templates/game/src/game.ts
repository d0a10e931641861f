import type { Game, Seat } from '@manyhands/core';

/** Everything that there is to know about a match. A seat is a player's number, from 0. */
export interface State {
  sticks: number;
  turn: Seat;
}

/** How many sticks a player takes. */
export type Action = number;

export interface Events {
  took: [seat: Seat, count: number];
}

/** The rules. They draw nothing, and take all their luck from `chance`. */
export const game: Game<State, Action, State, Events> = {
  id: 'sticks',
  version: 1,
  players: [2],
  credit: { package: '@sample/template' },

  setup: ({ chance }) => ({ sticks: 10 + chance.roll(6), turn: 0 }),
  due: (state) => [state.turn],
  actions: (state) => [1, 2, 3].filter((count) => count <= state.sticks),

  apply(state, seat, count, { emit }) {
    state.sticks -= count;
    state.turn = 1 - seat;
    emit('took', seat, count);
  },

  outcome: (state) => (state.sticks === 0 ? { winners: [1 - state.turn] } : undefined),
};
