// A trade is judged by how the turn would go with it and without it, for both sides.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandAction, Terms } from '../../actions.ts';
import { countCards } from '../../cards.ts';
import { awardLargestArmy } from '../../rules/awards.ts';
import { handOver, held, resourceCount } from '../../rules/hands.ts';
import { copyState, type IslandState } from '../../rules/state.ts';
import { kindOf, toCounts } from '../../rules/tables.ts';
import type { IslandView, Offer } from '../../view.ts';
import { dealOf, isOutOfTheQuestion, offerOf, type Proposal, proposals, suppliers } from '../manners.ts';
import { best } from '../survey.ts';
import { type Planner, planTurn, quietTools } from './plan.ts';

/** Gains in the logarithm of the odds, below which a trade is not worth anyone's time. */
const LEAST_GAIN = { offering: 0.06, accepting: 0.02 };
/** How many offers get a whole look at the turn. */
const SHORTLIST = 4;

function swapped(planner: Planner, state: IslandState, seat: Seat, partner: Seat, { give, get }: Terms) {
  const next = copyState(state);
  for (const [kind, count] of toCounts(give).entries()) if (count) handOver(next, seat, partner, kind, count);
  for (const [kind, count] of toCounts(get).entries()) if (count) handOver(next, partner, seat, kind, count);
  awardLargestArmy(next, quietTools(planner.chance));
  return next;
}

/** How likely it is that someone has the card and will part with it. */
function likelihood(view: IslandView, state: IslandState, seat: Seat, { give, wanted }: Proposal): number {
  const rivals = view.players.filter((rival) => rival.seat !== seat);
  const total = (count: (rival: Seat) => number) => rivals.reduce((sum, rival) => sum + count(rival.seat), 0);
  const share =
    total((rival) => held(state, rival, kindOf(wanted))) / total((rival) => resourceCount(state, rival));
  const willing = countCards(give) > 1 ? 0.7 : 0.3;
  let refusal = 1;
  for (const { hand, resourceCount } of suppliers(view, seat, wanted)) {
    refusal *= 1 - willing * (hand ? 1 : 1 - (1 - share) ** resourceCount);
  }
  return 1 - refusal;
}

/** An offer that would improve on the best plan without one. */
export function chooseOffer(planner: Planner, view: IslandView, state: IslandState) {
  const { judge } = planner;
  const seat = state.current;
  const now = judge.rating(state, seat, seat);
  const glances = proposals(view, seat).flatMap((proposal) => {
    const holding = (rival: { seat: Seat }) => held(state, rival.seat, kindOf(proposal.wanted));
    const partner = best(suppliers(view, seat, proposal.wanted), holding);
    if (!partner || !holding(partner)) return [];
    const dealt = swapped(planner, state, seat, partner.seat, proposal);
    const odds = likelihood(view, state, seat, proposal);
    return { proposal, dealt, odds, gain: judge.rating(dealt, seat, seat) - now };
  });
  const hasty = { ...planner, width: 1 };
  if (!glances.length) return undefined;
  const unaided = planTurn(hasty, state).worth;
  const shortlist = [1, 2].flatMap((count) =>
    glances
      .filter(({ proposal, gain }) => gain > 0 && countCards(proposal.give) === count)
      .sort((a, b) => b.gain - a.gain)
      .slice(0, SHORTLIST / 2),
  );
  // A refused swap can still be sweetened, so a first offer leans to the better price.
  const mayRetry = !view.failedOffers.length;
  const choice = best(
    shortlist.map((each) => ({ ...each, gain: planTurn(hasty, each.dealt).worth - unaided })),
    ({ gain, odds }) => gain * (mayRetry ? Math.sqrt(odds) : odds),
  );
  return choice && choice.gain > LEAST_GAIN.offering ? offerOf(view, seat, choice.proposal) : undefined;
}

/** The best deal on the table, or else a no. `guesses` are states that fit the view. */
export function chooseAnswer(
  planner: Planner,
  view: IslandView,
  seat: Seat,
  actions: readonly IslandAction[],
  guesses: readonly IslandState[],
): IslandAction | undefined {
  const hasty = { ...planner, width: 1 };
  const worthOf = (state: IslandState) => {
    const plan = planTurn(hasty, { ...state, phase: 'main', offer: null });
    return seat === state.current ? plan.worth : planner.judge.worth(plan.end, seat);
  };
  let unaided: number[] | undefined;
  const deals = actions
    .filter((action): action is ActionOf<'accept'> => action.type === 'accept')
    .flatMap((action) => {
      const deal = dealOf(view.offer as Offer, action);
      if (isOutOfTheQuestion(view, deal.partner, deal)) return [];
      // Most offers are no good at a glance, and need no closer look.
      const [first] = guesses as [IslandState];
      const glance = (state: IslandState) => planner.judge.rating(state, seat, state.current);
      if (seat !== view.current && glance(swapped(planner, first, seat, deal.partner, deal)) <= glance(first))
        return [];
      unaided ??= guesses.map(worthOf);
      let gain = 0;
      for (const [index, state] of guesses.entries()) {
        gain += worthOf(swapped(planner, state, seat, deal.partner, deal)) - (unaided[index] as number);
      }
      return { action, gain: gain / guesses.length };
    });
  const deal = best(deals, ({ gain }) => gain);
  // It keeps its word on an offer of its own, unless this partner makes it clearly bad.
  const least = seat === view.current ? -LEAST_GAIN.accepting : LEAST_GAIN.accepting;
  return deal && deal.gain > least ? deal.action : actions.at(-1);
}
