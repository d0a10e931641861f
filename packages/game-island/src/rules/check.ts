import type { Seat } from '@manyhands/core';
import type { IslandAction, IslandRefusal } from '../actions.ts';
import type { Offer } from '../view.ts';
import { checkBuild } from './building.ts';
import { CATALOGUE, END, ROLL } from './catalogue.ts';
import { checkBuy, checkKnight, checkPlay, checkYearOfPlenty } from './development.ts';
import { checkDiscard, checkRobber, toDiscard } from './dice.ts';
import { checkForm } from './form.ts';
import type { IslandState } from './state.ts';
import { KNIGHT, MONOPOLY, ROAD_BUILDING, YEAR_OF_PLENTY } from './tables.ts';
import { checkAccept, checkBankTrade, checkOffer, checkTerms } from './trading.ts';
import { checkEnd } from './turns.ts';

type Type = IslandAction['type'];

function isCardPlay(type: Type) {
  return type === 'knight' || type === 'roadBuilding' || type === 'yearOfPlenty' || type === 'monopoly';
}

function isAnswer(type: Type) {
  return type === 'accept' || type === 'decline' || type === 'counter' || type === 'cancel';
}

/** Whether this is the moment for that type of action. */
function checkMoment(state: IslandState, seat: Seat, type: Type): IslandRefusal | undefined {
  switch (state.phase) {
    case 'roll':
      return type === 'roll' || isCardPlay(type) ? undefined : { code: 'roll-first' };
    case 'main':
      if (type === 'roll') return { code: 'already-rolled' };
      if (type === 'discard') return { code: 'nothing-to-discard' };
      if (type === 'robber') return { code: 'robber-not-due' };
      return isAnswer(type) ? { code: 'no-offer' } : undefined;
    case 'discard':
      return type === 'discard'
        ? undefined
        : { code: 'discard-first', params: { count: toDiscard(state, seat) } };
    case 'robber':
      return type === 'robber' ? undefined : { code: 'robber-first' };
    case 'setup-settlement':
      return type === 'settlement' ? undefined : { code: 'settlement-first' };
    case 'setup-road':
    case 'free-road':
      return type === 'road' ? undefined : { code: 'road-first' };
    case 'trade':
      if (type === 'offer' || type === 'cancel')
        return seat === state.current ? undefined : { code: 'not-your-offer' };
      if (type === 'decline' || type === 'counter')
        return seat === state.current ? { code: 'your-own-offer' } : undefined;
      return type === 'accept' ? undefined : { code: 'offer-first' };
  }
}

function checkDetails(state: IslandState, seat: Seat, action: IslandAction): IslandRefusal | undefined {
  switch (action.type) {
    case 'roll':
      return;
    case 'end':
      return checkEnd(state, seat);
    case 'road':
      return checkBuild(state, seat, 'road', action.edge);
    case 'settlement':
    case 'city':
      return checkBuild(state, seat, action.type, action.vertex);
    case 'bankTrade':
      return checkBankTrade(state, seat, action);
    case 'discard':
      return checkDiscard(state, seat, action.cards);
    case 'robber':
      return checkRobber(state, seat, action);
    case 'buy':
      return checkBuy(state, seat);
    case 'knight':
      return checkPlay(state, seat, KNIGHT) ?? checkKnight(state, seat, action);
    case 'roadBuilding':
      return checkPlay(state, seat, ROAD_BUILDING);
    case 'yearOfPlenty':
      return checkPlay(state, seat, YEAR_OF_PLENTY) ?? checkYearOfPlenty(state, action.cards);
    case 'monopoly':
      return checkPlay(state, seat, MONOPOLY);
    case 'offer':
      return checkOffer(state, seat, action);
    case 'counter':
      return checkTerms(state, seat, state.current, action);
    case 'accept':
      return checkAccept(state, state.offer as Offer, seat, action.from);
  }
}

export function check(state: IslandState, seat: Seat, sent: unknown): IslandRefusal | undefined {
  // The two commonest actions by far, as they are listed.
  if (sent === ROLL && state.phase === 'roll') return;
  if (sent === END && state.phase === 'main') return checkEnd(state, seat);
  const malformed = CATALOGUE.has(sent) ? undefined : checkForm(sent);
  if (malformed) return malformed;
  const action = sent as IslandAction;
  return checkMoment(state, seat, action.type) ?? checkDetails(state, seat, action);
}
