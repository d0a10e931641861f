// Rooms for the tests, in this process or, when it is run with settings as JSON, in one of their own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { duel } from '@manyhands/game-duel';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { createRooms, loadGames } from '@manyhands/rooms';

/** Players take turns to add to a total, and whoever reaches the goal wins. It has no bots. */
export const race = {
  id: 'race',
  version: 1,
  players: [2, 3],
  setup: ({ players, options }) => ({ players, goal: options.goal, total: 0, turn: 0 }),
  due: ({ turn }) => [turn],
  actions: () => [1, 2],
  check(_, __, action) {
    if (action === 'trip') throw new TypeError('The check tripped.');
    if (![1, 2, 'boom'].includes(action)) return { code: 'too-far', params: { count: 2 } };
  },
  apply(state, seat, action, { emit }) {
    if (action === 'boom') throw new Error('The secret is 42.');
    state.total += action;
    state.turn = (seat + 1) % state.players;
    emit('added', seat, action);
  },
  outcome: ({ total, goal, turn, players }) =>
    total >= goal ? { winners: [(turn + players - 1) % players] } : undefined,
};

/** On a turn one adds, rolls or makes an offer, which the other answers unless it is cancelled. It never ends. */
const haggle = {
  id: 'haggle',
  version: 1,
  players: [2],
  setup: () => ({ turn: 0, total: 0, offer: false }),
  due: ({ turn, offer }) => (offer ? [1 - turn, turn] : [turn]),
  awaited: ({ turn, offer }) => [offer ? 1 - turn : turn],
  actions: ({ turn, offer }, seat) =>
    offer ? [seat === turn ? 'cancel' : 'answer'] : ['add', 'roll', 'offer', 'end'],
  apply(state, seat, action, { chance, emit }) {
    state.offer = action === 'offer';
    if (action === 'add') state.total++;
    if (action === 'roll') state.total += chance.below(6);
    if (action === 'end') state.turn = 1 - seat;
    emit('did', seat, action);
  },
  outcome: () => undefined,
};
const brief = { choose: ({ actions }) => actions.at(-1) };

/** A real-time game that cannot be guessed, and whose rules throw at `breaksAt`. */
const fuse = {
  id: 'fuse',
  version: 1,
  players: [1],
  setup: ({ options }) => ({ time: 0, breaksAt: options.breaksAt }),
  due: () => [0],
  actions: () => [],
  apply() {},
  view: ({ time }) => ({ time }),
  outcome: () => undefined,
  realTime: {
    nextEvent: ({ breaksAt }) => breaksAt,
    advance(state, time) {
      if (time >= state.breaksAt) throw new Error('The fuse blew.');
      state.time = time;
    },
  },
};

export const games = [
  { game: race, pace: 5, variants: { long: { goal: 10_000 }, short: { goal: 4 } } },
  { game: island, pace: 1, bots: { normal: greedy }, variants: { standard: { rules: 'standard' } } },
  { game: duel, variants: { slow: { income: 10, distance: 1000 }, quick: { income: 30, distance: 0.2 } } },
  { game: fuse, variants: { long: { breaksAt: 1e9 }, short: { breaksAt: 200 } } },
  { game: haggle, pace: 5, bots: { normal: brief } },
];

export async function serve({ port = 0, limits, packages, ...settings }) {
  if (packages) settings.games = (await Promise.all(packages.map((folder) => loadGames(folder)))).flat();
  const http = createServer();
  await once(http.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${http.address().port}`;
  const all = { games, origin, limits: { countdownSeconds: 0, ...limits }, ...settings };
  const rooms = await createRooms(all).catch((error) => {
    http.close();
    throw error;
  });
  http.on('request', rooms.request).on('upgrade', rooms.upgrade);
  return {
    url: `${origin}/rooms/`,
    async close() {
      await rooms.close();
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
    },
  };
}

if (process.argv[1] === import.meta.filename) console.log((await serve(JSON.parse(process.argv[2]))).url);
