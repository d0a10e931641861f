const CALLS_PER_LOOK = 32;
/** A longer gap is a laptop that slept, or a debugger. */
const LONGEST_GAP_MS = 1000;

/** What a guard throws. The page has been told by then. */
export const STOPPED = new Error('This code was stopped, because it never ended.');

/**
 * What guarded code calls as it enters a loop, at each turn of one, and at each call of a function. Once the code has
 * held its thread for `mostMs`, every turn and call throws for ever, so that catching the error gains nothing.
 */
export function guardsFor(mostMs: number, onEndless: (spot: number) => void) {
  // An engine's worker replaces the clock and the timers.
  const now = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  const entered: number[] = [];
  const turned: number[] = [];
  let [ticks, halfway, spent] = [0, 0, 0];
  let last: number | undefined;
  let lastCall: number | undefined;
  let isStopped = false;
  port1.onmessage = () => {
    last = undefined;
    spent = 0;
  };

  /** The loops around it no longer turn, and those inside it are entered again and again. */
  function endlessLoop(): number | undefined {
    const running = entered.flatMap((at, spot) =>
      at <= halfway && (turned[spot] ?? 0) > halfway ? spot : [],
    );
    return running.at(-1);
  }

  function look(spot: number) {
    if (isStopped) throw STOPPED;
    const time = now();
    if (last === undefined) port2.postMessage(0);
    if (spent < mostMs / 2) halfway = ticks;
    spent += Math.min(time - (last ?? time), LONGEST_GAP_MS);
    last = time;
    if (spent < mostMs) return;
    isStopped = true;
    onEndless(endlessLoop() ?? lastCall ?? spot);
    throw STOPPED;
  }

  return {
    enter(spot: number) {
      entered[spot] = ticks;
    },
    turn(spot: number) {
      turned[spot] = ++ticks;
      if (ticks % CALLS_PER_LOOK === 0 || isStopped) look(spot);
    },
    call(spot: number) {
      lastCall = spot;
      if (++ticks % CALLS_PER_LOOK === 0 || isStopped) look(spot);
    },
  };
}
