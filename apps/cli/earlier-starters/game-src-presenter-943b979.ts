import type { Item, Presenter } from '@manyhands/core';
import { type Action, type Events, game, type State } from './game.js';

function stick(index: number): Item {
  return { kind: 'rectangle', x: 25 + index * 22, y: 90, width: 10, height: 120, radius: 5, fill: '#ffc56b' };
}

/** Says what is on the screen. A renderer draws it. */
export const presenter: Presenter<State, Action, Events> = {
  game: game.id,

  // Add fa or he beside en, with the same keys.
  messages: {
    en: {
      title: 'Sticks',
      help: 'Take one, two or three sticks. Whoever takes the last one wins.',
      'seat 0': 'Player 1',
      'seat 1': 'Player 2',
      turn: '{name} to play. Sticks left: {sticks}',
      take: 'Take {count}',
      took: '{name} took {count}.',
      won: '{name} wins!',
      'illegal-action': 'There are not that many sticks.',
    },
  },

  scene(state, { names, outcome, viewer, actions }) {
    const seat = viewer ?? state.turn;
    const shown = outcome?.winners[0] ?? state.turn;
    const params = { name: names[shown] ?? { key: `seat ${shown}` }, sticks: state.sticks };
    const status = { key: outcome ? 'won' : 'turn', params };
    const targets = [1, 2, 3].map((count) => ({
      id: `take-${count}`,
      label: { key: 'take', params: { count } },
      key: `${count}`,
      move: { seat, action: count },
      disabled: !actions(seat).includes(count),
    }));
    return {
      width: 380,
      height: 180,
      items: Array.from({ length: state.sticks }, (_, index) => stick(index)),
      panels: [{ id: 'hand', targets }],
      status,
      banner: outcome && status,
    };
  },

  cues: {
    took: ([seat, count], _state, { names }) => [
      { kind: 'say', text: { key: 'took', params: { name: names[seat] ?? { key: `seat ${seat}` }, count } } },
    ],
  },
};
