/** Both players hold a secret die and bid at once. The higher die plus bid wins. */
export const bids = {
  id: 'bids',
  version: 1,
  players: [2, 3],
  setup: ({ players, chance, options }) => ({
    most: options.most ?? 3,
    dice: Array.from({ length: players }, () => chance.roll(6)),
    bids: Array(players).fill(null),
  }),
  due: (state) => state.bids.flatMap((bid, seat) => (bid === null ? seat : [])),
  actions: () => [{ bid: 0 }],
  check(state, _seat, action) {
    if (!Number.isInteger(action?.bid)) return { code: 'no-bid' };
    if (action.bid > state.most) return { code: 'too-high', params: { most: state.most } };
  },
  apply(state, seat, { bid }, { emit, whisper, chance }) {
    emit('bid', seat);
    state.bids[seat] = bid + chance.below(2);
    whisper([seat], 'total', state.bids[seat] + state.dice[seat]);
  },
  view: (state, viewer) => ({
    die: state.dice[viewer] ?? null,
    placed: state.bids.map((bid) => bid !== null),
  }),
  outcome({ bids, dice }) {
    if (bids.includes(null)) return undefined;
    const totals = bids.map((bid, seat) => bid + dice[seat]);
    return { winners: totals.flatMap((total, seat) => (total === Math.max(...totals) ? seat : [])) };
  },
};

/** Players take turns to add 1 or 2. Whoever reaches 10 wins. */
export const race = {
  id: 'race',
  version: 1,
  players: [2],
  credit: { package: '@sample/race' },
  setup: () => ({ total: 0, turn: 0, added: [] }),
  due: (state) => [state.turn],
  actions: () => [{ add: 1 }, { add: 2 }],
  apply(state, seat, { add }, { emit }) {
    emit('adding', seat, add);
    state.total += add;
    state.added.push(add);
    state.turn = 1 - seat;
    emit('added', state.total);
  },
  outcome: (state) => (state.total >= 10 ? { winners: [1 - state.turn] } : undefined),
};

/** In real time: an action lights a fuse of that many milliseconds. The third bang ends it. */
export const fuses = {
  id: 'fuses',
  version: 1,
  players: [1],
  setup: () => ({ time: 0, lit: [], bangs: [] }),
  due: () => [0],
  actions: () => [100, 250.5],
  apply(state, _seat, length) {
    state.lit.push(state.time + length);
    state.lit.sort((a, b) => a - b);
  },
  realTime: {
    nextEvent: (state) => state.lit[0] ?? Infinity,
    advance(state, time, { emit }) {
      while (state.lit[0] <= time) emit('bang', state.bangs[state.bangs.push(state.lit.shift()) - 1]);
      state.time = time;
    },
  },
  outcome: (state) => (state.bangs.length >= 3 ? { winners: [0] } : undefined),
};

export function hear(listenable) {
  const heard = [];
  listenable.onAny((...event) => heard.push(event));
  return heard;
}
