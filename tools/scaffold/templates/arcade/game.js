/** @typedef {{ y: number, way: number, points: number }} Paddle */
/** @typedef {{ x: number, y: number, dx: number, dy: number }} Ball */
/** @typedef {{ time: number, rest: number, ball: Ball, paddles: Paddle[] }} State */
/** @typedef {{ hit: [x: number, y: number], scored: [seat: number] }} Events */

export const [WIDTH, HEIGHT, PADDLE, EDGE] = [480, 300, 64, 20];
// Time moves in ticks of this many milliseconds, so the match is the same on every computer.
const TICK = 20;

const between = (least = 0, value = 0, most = 0) => Math.max(least, Math.min(value, most));
const newBall = (seat = 0, dy = 0) => ({ x: WIDTH / 2, y: HEIGHT / 2, dx: seat ? 4 : -4, dy });

/** @type {(state: State, tools: import('@manyhands/core').RuleTools<Events>) => void} */
function tick(state, { chance, emit }) {
  const { ball, paddles } = state;
  for (const one of paddles) one.y = between(PADDLE / 2, one.y + one.way * 6, HEIGHT - PADDLE / 2);
  if (state.time < state.rest) return;
  const wasInside = Math.abs(ball.x - WIDTH / 2) < WIDTH / 2 - EDGE;
  [ball.x, ball.y] = [ball.x + ball.dx, between(0, ball.y + ball.dy, HEIGHT)];
  if (ball.y === 0 || ball.y === HEIGHT) ball.dy = -ball.dy;

  const seat = ball.dx < 0 ? 0 : 1;
  const past = (ball.x - WIDTH / 2) * Math.sign(ball.dx) - (WIDTH / 2 - EDGE);
  const offCentre = ball.y - paddles[seat].y;
  if (wasInside && past >= 0 && Math.abs(offCentre) < PADDLE / 2 + 6) {
    // Each hit is faster, and the paddle's end sends the ball off at an angle.
    [ball.dx, ball.dy] = [ball.dx * -1.1, offCentre / 5];
    emit('hit', ball.x, ball.y);
  } else if (past > EDGE) {
    paddles[1 - seat].points++;
    [state.ball, state.rest] = [newBall(seat, chance.pick([-3, -2, 2, 3])), state.time + 800];
    emit('scored', 1 - seat);
  }
}

/** An action is the way that a paddle goes: -1 is up, 1 is down and 0 stops. */
/** @type {import('@manyhands/core').Game<State, number, State, Events>} */
export const game = {
  id: 'sample-template',
  version: 1,
  players: [2],
  credit: { package: '@sample/template' },
  setup({ chance }) {
    const paddles = [0, 1].map(() => ({ y: HEIGHT / 2, way: 0, points: 0 }));
    return { time: 0, rest: 1000, ball: newBall(chance.below(2), 2), paddles };
  },
  due: () => [0, 1],
  actions: () => [-1, 0, 1],
  apply(state, seat, way) {
    state.paddles[seat].way = way;
  },
  outcome({ paddles }) {
    const winner = paddles.findIndex(({ points }) => points >= 5);
    return winner < 0 ? undefined : { winners: [winner] };
  },
  // For bots that think ahead: how well a player is doing.
  progress: ({ paddles }, seat) => paddles[seat].points,
  realTime: {
    nextEvent: (state) => state.time + TICK,
    advance(state, time, tools) {
      while (state.time + TICK <= time && !game.outcome(state)) {
        state.time += TICK;
        tick(state, tools);
      }
    },
  },
};
