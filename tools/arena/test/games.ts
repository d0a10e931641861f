// Small games of the kinds that a student might write.

/** Take one to three sticks; whoever takes the last wins. Leaving a multiple of four wins by force. */
export const nim = {
  id: 'nim',
  version: 1,
  players: [2],
  setup: ({ options }) => ({ sticks: options.sticks ?? 10, turn: 0 }),
  due: ({ turn }) => [turn],
  actions: ({ sticks }) => [1, 2, 3].filter((count) => count <= sticks),
  apply(state, seat, count) {
    state.sticks -= count;
    state.turn = 1 - seat;
  },
  outcome: ({ sticks, turn }) => (sticks ? undefined : { winners: [1 - turn] }),
};

/** Both bid at once and in secret, and the higher bid wins. */
export const auction = {
  id: 'auction',
  version: 1,
  players: [2],
  setup: () => ({ bids: [0, 0] }),
  due: ({ bids }) => [0, 1].filter((seat) => !bids[seat]),
  actions: () => [{ bid: 1 }, { bid: 3 }, { bid: 2 }],
  apply(state, seat, { bid }) {
    state.bids[seat] = bid;
  },
  view: ({ bids }, viewer) => ({ bids: bids.map((bid, seat) => (bid && seat !== viewer ? 'made' : bid)) }),
  guess: ({ bids }, _seat, chance) => ({ bids: bids.map((bid) => (bid === 'made' ? chance.roll(3) : bid)) }),
  outcome: ({ bids: [a, b] }) => (a && b ? { winners: a === b ? [] : [a > b ? 0 : 1] } : undefined),
};

/** In real time: whoever fires first wins, but loses if that is before the bell at five seconds. */
export const quickDraw = {
  id: 'quick-draw',
  version: 1,
  players: [2],
  setup: () => ({ elapsed: 0, winner: null }),
  due: () => [0, 1],
  actions: () => ['fire'],
  apply(state, seat) {
    state.winner = state.elapsed < 5000 ? 1 - seat : seat;
  },
  realTime: {
    advance(state, time) {
      state.elapsed = time;
    },
    nextEvent: () => Infinity,
  },
  outcome: ({ winner }) => (winner === null ? undefined : { winners: [winner] }),
};

export const endless = {
  id: 'endless',
  version: 1,
  players: [2],
  setup: () => ({ moves: 0 }),
  due: ({ moves }) => [Math.floor(moves / 3) % 2],
  actions: () => ['left', 'right'],
  apply(state) {
    state.moves++;
  },
  outcome: () => undefined,
};

/**
 * A race that is far too long to imagine. A seed that is planted gives a coin at the player's next turn,
 * and nothing at once. Dice blur everything.
 */
export const orchard = {
  id: 'orchard',
  version: 1,
  players: [2],
  setup: () => ({ coins: [0, 0], planted: [0, 0], turn: 0 }),
  due: ({ turn }) => [turn],
  actions: () => [{ type: 'rest' }, { type: 'plant' }, { type: 'spend' }],
  apply(state, seat, { type }, { chance }) {
    state.coins[seat] += chance.roll(6) + state.planted[seat] - Number(type === 'spend');
    state.planted[seat] = Number(type === 'plant');
    state.turn = 1 - seat;
  },
  outcome: ({ coins }) => (Math.max(...coins) < 1e6 ? undefined : { winners: [Number(coins[1] > coins[0])] }),
  progress: ({ coins }, seat) => coins[seat],
};

export const idle = { choose: () => undefined };
