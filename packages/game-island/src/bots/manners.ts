// What both bots keep to when they trade, however they judge a deal.
import type { Seat } from '@manyhands/core';
import type { ActionOf, Terms } from '../actions.ts';
import { countCards, DEVELOPMENT_CARDS, RESOURCES, type Resource } from '../cards.ts';
import { BANK_SIZE } from '../rules/state.ts';
import { at } from '../rules/tables.ts';
import type { IslandView, Offer, PlayerView } from '../view.ts';

const MOST_OFFERS = 3;
const MOST_FAILURES = 2;

const isAboutToWin = (view: IslandView, player: PlayerView) => player.points >= view.rules.pointsToWin - 2;

/** Deals that are turned down unseen. The terms are told by the bot. */
export const isOutOfTheQuestion = (view: IslandView, partner: Seat, { give, get }: Terms): boolean =>
  isAboutToWin(view, at(view.players, partner)) ||
  DEVELOPMENT_CARDS.some((card) => give[card]) ||
  countCards(give) > countCards(get) + 1;

/** Whether the bot made the offer, and others have yet to answer. */
export const isWaiting = ({ offer }: IslandView, seat: Seat): boolean =>
  offer?.from === seat && offer.answers.some(({ status }) => status === 'waiting');

/** With whom this `accept` would trade, and on what terms, told by the one who accepts. */
export function dealOf(offer: Offer, { from = offer.from }: ActionOf<'accept'>): Terms & { partner: Seat } {
  const answer = offer.answers.find(({ seat }) => seat === from);
  if (answer?.status === 'accepted') return { partner: from, give: offer.give, get: offer.get };
  const theirs = answer?.status === 'countered' ? answer : offer;
  return { partner: from, give: theirs.get, get: theirs.give };
}

/** With a limited bank: how many of a resource are in rivals' hands, or among their face-down discards. */
export const unseen = ({ bank, faceDown, players }: IslandView, seat: Seat, resource: Resource): number =>
  BANK_SIZE -
  (bank?.[resource] ?? 0) -
  (faceDown.known[resource] ?? 0) -
  (at(players, seat).hand?.[resource] ?? 0);

/** The rivals whom it would trade with, and who may have this resource. */
export function suppliers(view: IslandView, seat: Seat, resource: Resource): PlayerView[] {
  if (view.bank && !unseen(view, seat, resource)) return [];
  return view.players.filter(
    (rival) =>
      rival.seat !== seat &&
      !isAboutToWin(view, rival) &&
      (rival.hand?.[resource] ?? rival.resourceCount) > 0,
  );
}

export interface Proposal extends Terms {
  /** The one card that is asked for. */
  readonly wanted: Resource;
}

/** One or two cards for one. There are none once it has asked enough in this turn. */
export function proposals(view: IslandView, seat: Seat): Proposal[] {
  const { failedOffers, offersLeft } = view;
  const { hand } = at(view.players, seat);
  const made = view.rules.offersPerTurn - offersLeft;
  const mayAsk =
    view.phase === 'main' && offersLeft > 0 && made < MOST_OFFERS && failedOffers.length < MOST_FAILURES;
  if (!hand || !mayAsk) return [];

  const held = RESOURCES.filter((resource) => hand[resource]);
  const gifts: Terms['give'][] = [];
  for (const [index, first] of held.entries()) {
    gifts.push({ [first]: 1 });
    if (hand[first] > 1) gifts.push({ [first]: 2 });
    for (const second of held.slice(index + 1)) gifts.push({ [first]: 1, [second]: 1 });
  }
  const found: Proposal[] = [];
  for (const wanted of RESOURCES) {
    if (!suppliers(view, seat, wanted).length) continue;
    const failed = failedOffers.filter(({ get }) => get[wanted]);
    // After a refusal, the same card is asked for again only at a better price.
    const isNew = (give: Terms['give']) => failed.every((old) => countCards(give) > countCards(old.give));
    for (const give of gifts)
      if (!give[wanted] && isNew(give)) found.push({ give, get: { [wanted]: 1 }, wanted });
  }
  return found;
}

/** If only one rival could say yes, the others are not troubled. */
export function offerOf(view: IslandView, seat: Seat, { give, get, wanted }: Proposal): ActionOf<'offer'> {
  const [first, second] = suppliers(view, seat, wanted);
  return first && !second ? { type: 'offer', to: first.seat, give, get } : { type: 'offer', give, get };
}
