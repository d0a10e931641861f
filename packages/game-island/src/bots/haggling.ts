// How the greedy bot trades with other players.
import type { IslandAction, Terms } from '../actions.ts';
import { countCards, DEVELOPMENT_CARDS, RESOURCES } from '../cards.ts';
import type { Offer } from '../view.ts';
import { type Goal, prospects } from './goals.ts';
import { dealOf, isOutOfTheQuestion, offerOf, proposals } from './manners.ts';
import { listed, type Position, prospectsAfter } from './position.ts';
import { best } from './survey.ts';

/** How much better off a swap would leave the player, as a share. Below 0, it is not worth making. */
function profit(now: Position, { give, get }: Terms, unaided = prospects(now, now.goals, now.hand)): number {
  const cardsGot = countCards(get) + 2 * DEVELOPMENT_CARDS.reduce((sum, card) => sum + (get[card] ?? 0), 0);
  const gain = prospectsAfter(now, give, get) / (unaided || 1) - 1;
  return Math.min(gain, 0.4) + 0.25 * (cardsGot - countCards(give)) - 0.03;
}

export function chooseAnswer(now: Position, offer: Offer): IslandAction | undefined {
  const deals = listed(now, 'accept').flatMap((action) => {
    const deal = dealOf(offer, action);
    if (isOutOfTheQuestion(now.view, deal.partner, deal)) return [];
    // Among equal deals, it would rather help whoever is behind.
    return { action, profit: profit(now, deal) - 0.001 * (now.view.players[deal.partner]?.points ?? 0) };
  });
  const deal = best(deals, (each) => each.profit);
  return deal && deal.profit > 0 ? deal.action : now.actions.at(-1);
}

/** Asks for a card that its goal lacks, for cards that the goal can spare. */
export function chooseOffer(now: Position, goal: Goal): IslandAction | undefined {
  const { view, me, hand, goals } = now;
  const useful = proposals(view, me.seat).filter(
    ({ give, wanted }) =>
      hand[wanted] < goal.cost[wanted] &&
      RESOURCES.every((kind) => !give[kind] || hand[kind] - give[kind] >= goal.cost[kind]),
  );
  const unaided = prospects(now, goals, hand);
  const choice = best(useful, (proposal) => profit(now, proposal, unaided));
  return choice && profit(now, choice, unaided) > 0.1 ? offerOf(view, me.seat, choice) : undefined;
}
