import type { IslandAction, Terms } from '../actions.ts';
import { CARDS, type Cards } from '../cards.ts';
import { colourOf } from '../words/index.ts';
import { wordFor } from './tokens.ts';

const VERBS: Partial<Record<IslandAction['type'], string>> = {
  settlement: 'settle',
  bankTrade: 'bank',
  roadBuilding: 'roads',
  yearOfPlenty: 'plenty',
};

export const verbOf = ({ type }: IslandAction): string => VERBS[type] ?? type;

const cardWords = (cards: Cards) =>
  CARDS.flatMap((card) => (cards[card] ? [cards[card], wordFor(card)] : []));
const termWords = ({ give, get }: Terms) => [...cardWords(give), 'for', ...cardWords(get)];
const player = (joint: string, seat: number | undefined) =>
  seat === undefined ? [] : [joint, colourOf(seat)];

function details(action: IslandAction): unknown[] {
  switch (action.type) {
    case 'road':
      return [action.edge];
    case 'settlement':
    case 'city':
      return [action.vertex];
    case 'bankTrade':
      return [action.give, 'for', action.get];
    case 'discard':
    case 'yearOfPlenty':
      return cardWords(action.cards);
    case 'robber':
      return [action.hex, ...player('on', action.victim)];
    case 'knight':
      return action.resource ? [action.resource, ...player('from', action.victim)] : [];
    case 'monopoly':
      return [action.resource];
    case 'offer':
      return [...termWords(action), ...player('to', action.to)];
    case 'counter':
      return termWords(action);
    case 'accept':
      return player('from', action.from);
    default:
      return [];
  }
}

/** The line that a player would type to take this action, such as “offer 2 wood for 1 ore”. */
export const commandFor = (action: IslandAction): string => [verbOf(action), ...details(action)].join(' ');
