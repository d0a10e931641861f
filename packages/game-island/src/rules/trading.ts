// Trades with the bank and between players.
import type { Seat } from '@manyhands/core';
import type { ActionOf, IslandRefusal, Terms } from '../actions.ts';
import { CARDS, countCards, DEVELOPMENT_CARDS } from '../cards.ts';
import type { Answer, Offer } from '../view.ts';
import { awardLargestArmy } from './awards.ts';
import { settleFaceDown } from './face-down.ts';
import {
  checkHolds,
  checkRival,
  giveToBank,
  handOver,
  held,
  inBank,
  rateOf,
  shortfall,
  takeFromBank,
} from './hands.ts';
import { type IslandState, inTurnOrder, type Tools } from './state.ts';
import { kindOf, tidy, toCounts } from './tables.ts';
import { winAtOnce } from './turns.ts';

export function checkBankTrade(
  state: IslandState,
  seat: Seat,
  { give, get }: ActionOf<'bankTrade'>,
): IslandRefusal | undefined {
  if (give === get) return { code: 'both-ways' };
  const lacking = rateOf(state, seat, kindOf(give)) - held(state, seat, kindOf(give));
  if (lacking > 0) return { code: 'missing', params: shortfall({ [give]: lacking }) };
  if (!inBank(state, kindOf(get))) return { code: 'bank-missing', params: shortfall({ [get]: 1 }) };
}

export function tradeWithBank(
  state: IslandState,
  seat: Seat,
  { give, get }: ActionOf<'bankTrade'>,
  tools: Tools,
) {
  const given = kindOf(give);
  const got = kindOf(get);
  const rate = rateOf(state, seat, given);
  giveToBank(state, seat, given, rate);
  takeFromBank(state, seat, got, 1);
  settleFaceDown(state, got);
  if (!tools.quiet) tools.emit('bankTraded', { seat, give, rate, get });
}

export const copyTerms = ({ give, get }: Terms): Terms => ({ give: tidy(give), get: tidy(get) });

/** Looks at the partner's hand only if everyone may. */
export function checkTerms(
  state: IslandState,
  seat: Seat,
  partner: Seat | undefined,
  { give, get }: Terms,
): IslandRefusal | undefined {
  if (!countCards(give) || !countCards(get)) return { code: 'one-sided' };
  if (!state.rules.tradeDevelopment && DEVELOPMENT_CARDS.some((card) => give[card] || get[card])) {
    return { code: 'resources-only' };
  }
  if (CARDS.some((card) => give[card] && get[card])) return { code: 'both-ways' };
  const refusal = checkHolds(state, seat, toCounts(give));
  if (refusal || partner === undefined || state.rules.hands === 'hidden') return refusal;
  return checkHolds(state, partner, toCounts(get), 'rival-missing');
}

export function checkOffer(
  state: IslandState,
  seat: Seat,
  action: ActionOf<'offer'>,
): IslandRefusal | undefined {
  const count = state.rules.offersPerTurn;
  if (state.offersMade >= count) return { code: 'too-many-offers', params: { count } };
  const { to } = action;
  return (to === undefined ? undefined : checkRival(state, seat, to)) ?? checkTerms(state, seat, to, action);
}

export function makeOffer(state: IslandState, seat: Seat, action: ActionOf<'offer'>, tools: Tools) {
  const to = action.to ?? null;
  const asked = to === null ? inTurnOrder(state).slice(1) : [to];
  const answers = asked.map((rival): Answer => ({ seat: rival, status: 'waiting' }));
  state.offer = { from: seat, to, ...copyTerms(action), answers };
  state.offersMade++;
  state.phase = 'trade';
  tools.emit('offered', { seat, to, ...copyTerms(action) });
}

/** The terms to which a rival has agreed, told by the player who made the offer. */
function agreedTerms(offer: Offer, rival: Seat | undefined): Terms | undefined {
  const answer = offer.answers.find(({ seat }) => seat === rival);
  if (answer?.status === 'countered') return { give: answer.get, get: answer.give };
  if (answer?.status === 'accepted') return offer;
}

export function checkAccept(
  state: IslandState,
  offer: Offer,
  seat: Seat,
  from: Seat | undefined,
): IslandRefusal | undefined {
  if (seat !== offer.from) {
    if (from !== undefined && from !== offer.from) return { code: 'not-your-offer' };
    return checkHolds(state, seat, toCounts(offer.get));
  }
  const terms = agreedTerms(offer, from);
  return terms ? checkHolds(state, seat, toCounts(terms.give)) : { code: 'not-agreed' };
}

function clearTable(state: IslandState) {
  state.offer = null;
  state.phase = 'main';
}

export function closeOffer(state: IslandState, reason: 'cancelled' | 'declined', tools: Tools) {
  state.failedOffers = [...state.failedOffers, copyTerms(state.offer as Offer)];
  clearTable(state);
  tools.emit('offerClosed', { seat: state.current, reason });
}

function swap(state: IslandState, partner: Seat, terms: Terms, tools: Tools) {
  const seat = state.current;
  for (const card of CARDS) {
    handOver(state, seat, partner, kindOf(card), terms.give[card] ?? 0);
    handOver(state, partner, seat, kindOf(card), terms.get[card] ?? 0);
  }
  clearTable(state);
  tools.emit('traded', { seat, partner, ...copyTerms(terms) });
  awardLargestArmy(state, tools);
  winAtOnce(state, tools);
}

function record(state: IslandState, offer: Offer, answer: Answer, tools: Tools) {
  const answers = offer.answers.map((earlier) => (earlier.seat === answer.seat ? answer : earlier));
  state.offer = { ...offer, answers };
  if (answers.every(({ status }) => status === 'declined')) closeOffer(state, 'declined', tools);
}

/** When everyone was asked, the one who asked chooses among the answers, so that trading is not a race. */
export function accept(state: IslandState, offer: Offer, seat: Seat, from: Seat | undefined, tools: Tools) {
  if (seat === offer.from) return swap(state, from as Seat, agreedTerms(offer, from) as Terms, tools);
  if (offer.answers.length === 1) return swap(state, seat, offer, tools);
  tools.emit('accepted', { seat });
  record(state, offer, { seat, status: 'accepted' }, tools);
}

export function decline(state: IslandState, offer: Offer, seat: Seat, tools: Tools) {
  tools.emit('declined', { seat });
  record(state, offer, { seat, status: 'declined' }, tools);
}

export function counter(state: IslandState, offer: Offer, seat: Seat, terms: Terms, tools: Tools) {
  tools.emit('countered', { seat, ...copyTerms(terms) });
  record(state, offer, { seat, status: 'countered', ...copyTerms(terms) }, tools);
}
