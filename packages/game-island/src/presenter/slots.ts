import type { Seat, Slots } from '@manyhands/core';
import { YIELDS } from '../board.ts';
import { type Card, type Piece, RESOURCES } from '../cards.ts';
import type { Award } from '../view.ts';
import { COLOURS, colourOf } from '../words/index.ts';

const PAINTS = ['#4d9bff', '#ff5d5d', '#45cf7a', '#ffc53d'];

export const paintOf = (seat: Seat): string => PAINTS[seat] ?? '#fff';

export const pieceSlot = (piece: Piece, seat: Seat) => `island/${piece}/${colourOf(seat)}`;

/** Each player's settlement has a shape of its own, so it serves as their emblem. */
export const emblemOf = (seat: Seat) => pieceSlot('settlement', seat);

export const CARD_BACK = 'island/card/back';
export const TROPHY = 'island/victory';

export const CARD_SLOTS: Readonly<Record<Card, string>> = {
  wood: 'island/resource/wood',
  brick: 'island/resource/brick',
  wool: 'island/resource/wool',
  wheat: 'island/resource/wheat',
  ore: 'island/resource/ore',
  knight: 'island/card/knight',
  roadBuilding: 'island/card/roads',
  yearOfPlenty: 'island/card/plenty',
  monopoly: 'island/card/monopoly',
  victory: 'island/card/victory',
};

export const AWARD_SLOTS: Readonly<Record<Award, string>> = {
  longestRoad: 'island/award/road',
  largestArmy: 'island/award/army',
};

const family = (path: string, members: readonly (string | number)[], note: string) =>
  Object.fromEntries(members.map((member) => [`island/${path}/${member}`, note]));

function describeSlots(): Slots {
  const effects = {
    'island/build': 'A piece is built',
    'island/produce': 'A hex yields',
    'island/robber': 'The robber arrives, or cards are taken',
    'island/victory': 'The game is won',
  };
  return {
    effects,
    sounds: {
      ...effects,
      'island/roll': 'The dice are thrown',
      'island/trade': 'Cards change hands',
      'island/card': 'A card is drawn, played or discarded',
    },
    pictures: {
      'island/sea': 'What surrounds the board',
      ...family('terrain', Object.keys(YIELDS), 'A flat-top hexagon'),
      ...family('resource', RESOURCES, 'A resource, small'),
      ...family('settlement', COLOURS, "A settlement, which is also its owner's emblem"),
      ...family('city', COLOURS, 'A city'),
      ...family('road', COLOURS, 'A road, lying level'),
      ...family('die', [1, 2, 3, 4, 5, 6], "A die's face"),
      ...family('card', ['knight', 'roads', 'plenty', 'monopoly', 'victory'], 'A development card'),
      ...family('award', ['road', 'army'], 'An award'),
      [CARD_BACK]: 'The back of a development card',
      'island/robber': 'The robber',
      'island/port': 'A boat or dock, with room for its rate',
      [TROPHY]: 'A trophy',
    },
  };
}

export const slots: Slots = describeSlots();
