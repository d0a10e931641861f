// One match, played move by move with a twin beside it that is given the same seed and actions.
import { builtContract, type RuleTools, type Seat, seededChance } from '@manyhands/core';
import { isObject, type Tools } from '../tools.ts';
import { brief, difference, fingerprint, type Tell, watchedChance } from './data.ts';
import { type AnyGame, judgePosition, judgeShown, type Position, quietTools } from './reading.ts';

export type GameEvent = { name: string; args: unknown[]; seats?: readonly Seat[] };

/** Every move of the opening is looked at closely, and after that one in so many. */
const CLOSE_LOOKS = { first: 12, every: 13 };
const TICK_MS = 400;

export function startTrial(
  game: AnyGame,
  players: number,
  seed: number,
  tools: Tools,
  tell: Tell,
  during: Position['during'],
) {
  const watched = watchedChance(seededChance(seed));
  const twinTools = quietTools(seededChance(seed));
  const dice = seededChance(`moves ${seed}`);
  const earlier: unknown[] = [];
  let events: GameEvent[] = [];
  let [time, moves] = [0, 0];
  let isBroken = false;
  const fail: Tell = (...found) => {
    isBroken = true;
    tell(...found);
  };

  const ruleTools: RuleTools<Record<string, unknown[]>> = {
    chance: watched.chance,
    emit: (name: string, ...args: unknown[]) => void events.push({ name, args }),
    whisper: (seats: readonly Seat[], name: string, ...args: unknown[]) =>
      void events.push({ name, args, seats }),
  };
  const setup = (chance = watched.chance) =>
    during('setup()', () => game.setup({ players, options: builtContract().options[game.id] ?? {}, chance }));
  const state = setup();
  const position: Position = { game, state, players, watched, tell, during };
  let twin: unknown;

  /** Does the same to the twin a little later by the wall clock, and compares the two. */
  async function twice(code: string, change: (state: unknown, given: typeof ruleTools) => unknown) {
    const [before, twinBefore] = [fingerprint(state), fingerprint(twin)];
    const returned = during(code, () => change(state, ruleTools));
    const after = fingerprint(state);
    if (isObject(returned) && returned !== state && after === before) return fail('apply-returns');
    if (fingerprint(twin) !== twinBefore) return fail('matches-share');
    await tools.wait(1001);
    during(code, () => change(twin, twinTools));
    if (fingerprint(twin) !== after)
      fail('not-repeatable', { path: difference(state, twin, 'state') ?? 'state' });
  }

  const isSeats = (seats: unknown) =>
    Array.isArray(seats) && seats.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < players);

  function isOver(): boolean {
    const outcome: unknown = during('outcome(state)', () => game.outcome(state));
    if (outcome && !(isObject(outcome) && isSeats(outcome.winners)))
      fail('outcome-shape', { got: brief(outcome) });
    return !!outcome;
  }

  function actionsOf(seat: Seat): readonly unknown[] {
    const actions = during(`actions(state, ${seat})`, () => game.actions(state, seat));
    if (!Array.isArray(actions)) fail('actions-shape', { got: brief(actions) });
    return isBroken ? [] : actions;
  }

  function due(): readonly Seat[] {
    const seats = during('due(state)', () => game.due(state));
    if (!isSeats(seats)) fail('due-shape', { got: brief(seats), last: players - 1 });
    return isBroken ? [] : seats;
  }

  async function passTime(): Promise<void> {
    const { realTime } = game;
    const end = time + TICK_MS;
    while (realTime && time < end && !isBroken && !isOver()) {
      const next = during('realTime.nextEvent(state)', () => realTime.nextEvent(state));
      time = next > time && next < end ? next : end;
      await twice(
        `realTime.advance(state, ${time})`,
        (one, given) => void realTime.advance(one, time, given),
      );
    }
  }

  return {
    position,
    due,
    actionsOf,
    isOver,
    isBroken: () => isBroken,
    events: () => events,

    async begin() {
      if (!isObject(state)) return fail('setup-result', { got: brief(state) });
      await tools.wait(1001);
      twin = setup(twinTools.chance);
      if (fingerprint(twin) !== fingerprint(state))
        fail('not-repeatable', { path: difference(state, twin, 'state') ?? 'state' });
    },

    /** Whether this is a move to look at closely. */
    isWatched: () => moves < CLOSE_LOOKS.first || moves % CLOSE_LOOKS.every === 0,
    judge: () => judgePosition(position, time, earlier.slice(-4)),

    /** Makes one move, chosen at random unless `choose` does it. Each call is told as a line of code first. */
    async move(
      say: (line: string) => void,
      choose = (_: Seat, actions: readonly unknown[]) =>
        actions.length > 0 ? dice.pick(actions) : undefined,
    ) {
      events = [];
      moves++;
      if (game.realTime) say(`clock.advance(${TICK_MS})`);
      await passTime();
      if (isBroken || isOver()) return true;
      for (const seat of dice.shuffle(due())) {
        const action = choose(seat, actionsOf(seat));
        if (action === undefined) continue;
        say(`match.act(${seat}, ${brief(action)})`);
        // A copy for each, since rules may keep what they are given.
        const json = fingerprint(action);
        earlier.push(action);
        await twice(`apply(state, ${seat}, ${brief(action)})`, (one, given) =>
          game.apply(one, seat, JSON.parse(json), given),
        );
        return true;
      }
      return !!game.realTime;
    },

    judgeEvents() {
      for (const { name, args } of events) judgeShown(position, `emit("${name}")`, args);
    },
  };
}

export type Trial = ReturnType<typeof startTrial>;
