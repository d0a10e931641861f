// Looks through the rest of a turn with the real rules, keeping the few most promising lines at each depth.
import { type Chance, type Seat, scriptedChance } from '@manyhands/core';
import type { ActionOf, IslandAction } from '../../actions.ts';
import { type Cards, RESOURCES } from '../../cards.ts';
import { apply } from '../../rules/apply.ts';
import { END, PLAY_KNIGHT, ROLL } from '../../rules/catalogue.ts';
import { toDiscard } from '../../rules/dice.ts';
import { giveToBank, held } from '../../rules/hands.ts';
import { listActions } from '../../rules/listing.ts';
import { shareOf } from '../../rules/places.ts';
import { copyState, type IslandState, Section, slot, type Tools } from '../../rules/state.ts';
import { KINDS, KNIGHT, RESOURCE_KINDS } from '../../rules/tables.ts';
import { mustSpendPlenty } from '../../rules/turns.ts';
import { best } from '../survey.ts';
import { expectedWorth, type Judge, nextToRoll, WON } from './judge.ts';

export interface Planner {
  readonly judge: Judge;
  readonly chance: Chance;
  /** How many lines are kept at each depth. */
  readonly width: number;
  /** It looks no deeper once the judge has taken this many steps. */
  readonly steps: number;
}

export interface Plan {
  /** What to do first. */
  readonly action: IslandAction;
  readonly worth: number;
  /** Where it leads, short of any card that it buys last. */
  readonly end: IslandState;
}

interface Line extends Plan {
  /** Whether more may follow. Nothing does after a purchase, since that depends on the card. */
  readonly open: boolean;
  readonly field: number;
}

const ignore = () => {};
export const quietTools = (chance: Chance): Tools => ({ chance, emit: ignore, whisper: ignore });

export function after(state: IslandState, seat: Seat, action: IslandAction, chance: Chance): IslandState {
  const next = copyState(state);
  apply(next, seat, action, quietTools(chance));
  return next;
}

function robberyWorth(
  { judge, chance }: Planner,
  state: IslandState,
  seat: Seat,
  action: ActionOf<'robber'>,
) {
  if (action.victim === undefined) return judge.worth(after(state, seat, action, chance), seat);
  const hand = Section.Hand + slot(action.victim, 0);
  // Which card the victim loses matters little beside which the thief gets.
  let field: number | undefined;
  return expectedWorth(state.cells.slice(hand, hand + RESOURCE_KINDS), (kind) => {
    const robbed = after(state, seat, action, scriptedChance([kind]));
    field ??= judge.field(robbed, seat, nextToRoll(robbed));
    return judge.worth(robbed, seat, field);
  });
}

function chooseRobbery(planner: Planner, state: IslandState, seat: Seat): IslandAction {
  const moves = listActions(state, seat) as ActionOf<'robber'>[];
  const roughly = ({ hex, victim }: ActionOf<'robber'>) => {
    let harm = 0;
    for (let each = 0; each < state.players; each++)
      harm += shareOf(state, each, hex) * (each === seat ? -3 : 1);
    const number = state.board.hexes[hex - 1]?.number ?? 1;
    return harm * (6 - Math.abs(7 - number)) + (victim === undefined ? 0 : 8);
  };
  const likely = moves.sort((a, b) => roughly(b) - roughly(a)).slice(0, 2 + 3 * planner.width);
  return best(likely, (move) => robberyWorth(planner, state, seat, move)) as IslandAction;
}

/** The listed action that leaves the player's own position best. */
function chooseAtSight({ judge, chance }: Planner, state: IslandState, seat: Seat): IslandAction {
  const worthOf = (action: IslandAction) => judge.worth(after(state, seat, action, chance), seat, 0);
  return best(listActions(state, seat), worthOf) as IslandAction;
}

/** Takes the action, and then any robbery or free road that it brings. */
function carryOut(planner: Planner, state: IslandState, seat: Seat, action: IslandAction): IslandState {
  const next = after(state, seat, action, planner.chance);
  if (next.phase === 'robber') return carryOut(planner, next, seat, chooseRobbery(planner, next, seat));
  if (next.phase === 'free-road') return carryOut(planner, next, seat, chooseAtSight(planner, next, seat));
  return next;
}

/** Each action costs a hair, so that it never wanders among equals, and wins by the shortest way. */
const EFFORT = 0.002;

function extend(planner: Planner, line: Line, seat: Seat, action: IslandAction, depth: number): Line {
  const { judge } = planner;
  const from = line.end;
  const first = depth === 1 ? action : line.action;
  if (action.type === 'buy') {
    const deck = from.cells.slice(Section.Supply + KNIGHT, Section.Supply + KINDS);
    const worthOf = (card: number) =>
      judge.worth(after(from, seat, action, scriptedChance([card])), seat, line.field);
    return {
      action: first,
      worth: expectedWorth(deck, worthOf) - depth * EFFORT,
      end: from,
      open: false,
      field: line.field,
    };
  }
  const state = carryOut(planner, from, seat, action);
  const sparesRivals =
    action.type === 'bankTrade' ||
    action.type === 'yearOfPlenty' ||
    (action.type === 'road' && planner.width === 1 && state.longestRoad === from.longestRoad);
  const field = sparesRivals ? line.field : judge.field(state, seat, nextToRoll(state));
  return {
    action: first,
    worth: judge.worth(state, seat, field) - depth * EFFORT,
    end: state,
    open: state.phase === 'main',
    field,
  };
}

const DEEPEST = 10;

/** The best way to play out the turn of the current player, who has rolled or is placing free roads. */
export function planTurn(planner: Planner, state: IslandState): Plan {
  const { judge, width } = planner;
  const seat = state.current;
  const mayStop = ({ end, open }: Line) => !open || (end.phase === 'main' && !mustSpendPlenty(end, seat));
  const field = judge.field(state, seat, nextToRoll(state));
  let lines: Line[] = [
    { action: END, worth: judge.worth(state, seat, field), end: state, open: true, field },
  ];
  let plan: Plan | undefined = lines.find(mayStop);
  let fallback = lines[0] as Plan;
  for (let depth = 1; depth <= DEEPEST && lines.length && (plan?.worth ?? 0) < WON - 1; depth++) {
    const longer: Line[] = [];
    for (const line of lines) {
      if (depth > 1 && judge.steps > planner.steps) break;
      for (const action of listActions(line.end, seat)) {
        if (action === END || (action === PLAY_KNIGHT && depth > 1)) continue;
        longer.push(extend(planner, line, seat, action, depth));
      }
    }
    longer.sort((a, b) => b.worth - a.worth);
    if (depth === 1) fallback = longer[0] ?? fallback;
    const found = longer.find(mayStop);
    if (found && (!plan || found.worth > plan.worth)) plan = found;
    // Lines of equal worth are the same position, reached in another order.
    lines = longer
      .filter((line, index) => line.open && line.worth !== longer[index - 1]?.worth)
      .slice(0, width);
  }
  return plan ?? fallback;
}

/** Chooses card by card but discards once, so that people do not wait through each. */
function chooseDiscard({ judge }: Planner, state: IslandState, seat: Seat): IslandAction {
  const left = copyState(state);
  const cards: { -readonly [Name in keyof Cards]: number } = {};
  for (let count = toDiscard(state, seat); count > 0; count--) {
    const kinds = [0, 1, 2, 3, 4].filter((kind) => held(left, seat, kind));
    const kind = best(kinds, (each) => {
      const without = copyState(left);
      giveToBank(without, seat, each, 1);
      return judge.rating(without, seat, state.current) + 0.01 * held(left, seat, each);
    }) as number;
    giveToBank(left, seat, kind, 1);
    const name = RESOURCES[kind] as keyof Cards;
    cards[name] = (cards[name] ?? 0) + 1;
  }
  return { type: 'discard', cards };
}

/** A knight comes before the roll only to free a hex or to win. */
function chooseOpening(planner: Planner, state: IslandState, seat: Seat): IslandAction {
  if (state.rules.cardBeforeRoll === 'ends-turn' || !listActions(state, seat).includes(PLAY_KNIGHT))
    return ROLL;
  const worth = planner.judge.worth(carryOut(planner, state, seat, PLAY_KNIGHT), seat);
  const frees = shareOf(state, seat, state.robber) > 0 && worth > planner.judge.worth(state, seat);
  return frees || worth === WON ? PLAY_KNIGHT : ROLL;
}

/** Any move that is not part of a trade between players. */
export function chooseMove(planner: Planner, state: IslandState, seat: Seat): IslandAction {
  switch (state.phase) {
    case 'roll':
      return chooseOpening(planner, state, seat);
    case 'discard':
      return chooseDiscard(planner, state, seat);
    case 'robber':
      return chooseRobbery(planner, state, seat);
    case 'setup-settlement':
    case 'setup-road':
      return chooseAtSight(planner, state, seat);
    default:
      return planTurn(planner, state).action;
  }
}
