// One quick game in which the judge plays every seat. For speed it works on the true state, with no guessing.
import type { Chance, Seat } from '@manyhands/core';
import { featuresOf } from '../src/bots/strong/features.ts';
import { Judge, nextToRoll } from '../src/bots/strong/judge.ts';
import { chooseMove } from '../src/bots/strong/plan.ts';
import { island } from '../src/game.ts';
import type { RuleSet } from '../src/options.ts';
import { handOver, held } from '../src/rules/hands.ts';
import { copyState, type IslandState, seatsOf } from '../src/rules/state.ts';
import type { Sample } from './learner.ts';

const KINDS = [0, 1, 2, 3, 4];
const LONGEST_GAME = 250;
const ignore = () => {};

function swapped(state: IslandState, rival: Seat, give: number, count: number, get: number): IslandState {
  const next = copyState(state);
  handOver(next, state.current, rival, give, count);
  handOver(next, rival, state.current, get, 1);
  return next;
}

/** A cheap likeness of trading: the two best swaps are put to each rival, who wants a share of the gain. */
function haggle(judge: Judge, state: IslandState): IslandState {
  const seat = state.current;
  const rivals = seatsOf(state).filter((rival) => rival !== seat);
  const rating = (at: IslandState, who: Seat) => judge.rating(at, who, seat);
  const now = rating(state, seat);
  const gainOf = (give: number, count: number, get: number) =>
    rating(swapped(state, rivals[0] as Seat, give, count, get), seat) - now;
  const spare = KINDS.filter((kind) => held(state, seat, kind));
  const wanted = KINDS.filter(
    (kind) => held(state, seat, kind) < 3 && rivals.some((rival) => held(state, rival, kind)),
  );
  const [swap] = spare
    .flatMap((give) =>
      wanted.flatMap((get) => (get === give ? [] : { give, get, gain: gainOf(give, 1, get) })),
    )
    .sort((a, b) => b.gain - a.gain);
  if (!swap) return state;
  for (let count = 1; count <= Math.min(2, held(state, seat, swap.give)); count++) {
    const gain = count === 1 ? swap.gain : gainOf(swap.give, count, swap.get);
    if (gain < 0.03) break;
    for (const rival of rivals.filter((each) => held(state, each, swap.get))) {
      const deal = swapped(state, rival, swap.give, count, swap.get);
      if (rating(deal, rival) - rating(state, rival) > gain / 5) return deal;
    }
  }
  return state;
}

/** The position before each roll and after each step of the set-up, and the winner if there was one. */
export function selfPlay(weights: Float64Array, rules: RuleSet, players: number, chance: Chance) {
  const judge = new Judge(weights);
  const planner = { judge, chance, width: 1, steps: Infinity };
  const tools = { chance, emit: ignore, whisper: ignore };
  const samples: Sample[] = [];
  let state = island.setup({ players, options: { rules }, chance });
  let [sampled, haggled] = [0, 0];
  while (state.phase !== 'over' && state.turn < LONGEST_GAME) {
    if (state.turn ? sampled < state.turn : state.setupStep > 0) {
      sampled = state.turn;
      const features = seatsOf(state).map((seat) => featuresOf(state, seat, nextToRoll(state)).slice());
      samples.push({ features, target: [] });
    }
    if (state.phase === 'main' && haggled < state.turn) {
      haggled = state.turn;
      state = haggle(judge, state);
    }
    const seat = island.due(state)[0] as Seat;
    const actions = island.actions(state, seat);
    // An odd opening now and then shows it what the places that it dislikes are worth.
    const whim = state.phase === 'setup-settlement' && chance.below(16) === 0;
    const forced = actions.length === 1;
    island.apply(
      state,
      seat,
      whim || forced ? chance.pick(actions) : chooseMove(planner, state, seat),
      tools,
    );
  }
  return { samples, winner: state.phase === 'over' ? state.winner : undefined, turns: state.turn };
}
