import type { Seat } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { Offer } from '../view.ts';
import { build } from './building.ts';
import { END, ROLL } from './catalogue.ts';
import { buy, playKnight, playMonopoly, playRoadBuilding, playYearOfPlenty } from './development.ts';
import { discard, moveRobber, roll } from './dice.ts';
import type { IslandState, Tools } from './state.ts';
import { accept, closeOffer, counter, decline, makeOffer, tradeWithBank } from './trading.ts';
import { endTurn } from './turns.ts';

export function apply(state: IslandState, seat: Seat, action: IslandAction, tools: Tools) {
  // The two commonest actions by far, as they are listed. Reading `type` from actions of many shapes is slow.
  if (action === ROLL) return roll(state, seat, tools);
  if (action === END) return endTurn(state, tools);
  switch (action.type) {
    case 'roll':
      return roll(state, seat, tools);
    case 'end':
      return endTurn(state, tools);
    case 'road':
      return build(state, seat, 'road', action.edge, tools);
    case 'settlement':
    case 'city':
      return build(state, seat, action.type, action.vertex, tools);
    case 'bankTrade':
      return tradeWithBank(state, seat, action, tools);
    case 'discard':
      return discard(state, seat, action.cards, tools);
    case 'robber':
      return moveRobber(state, seat, action, tools);
    case 'buy':
      return buy(state, seat, tools);
    case 'knight':
      return playKnight(state, seat, action, tools);
    case 'roadBuilding':
      return playRoadBuilding(state, seat, tools);
    case 'yearOfPlenty':
      return playYearOfPlenty(state, seat, action.cards, tools);
    case 'monopoly':
      return playMonopoly(state, seat, action.resource, tools);
    case 'offer':
      return makeOffer(state, seat, action, tools);
    case 'counter':
      return counter(state, state.offer as Offer, seat, action, tools);
    case 'accept':
      return accept(state, state.offer as Offer, seat, action.from, tools);
    case 'decline':
      return decline(state, state.offer as Offer, seat, tools);
    case 'cancel':
      return closeOffer(state, 'cancelled', tools);
  }
}
