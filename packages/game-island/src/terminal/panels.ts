// What stays in view beside the board. Names come last in their rows, where any script is harmless.
import type { Line, Panel } from '@manyhands/core';
import {
  CARDS,
  type Card,
  type Cards,
  DEVELOPMENT_CARDS,
  PRICES,
  type Purchase,
  RESOURCES,
} from '../cards.ts';
import type { PlayerView } from '../view.ts';
import { nameOf } from '../words/index.ts';
import type { Context } from './context.ts';
import { badge, cardSpan, nameSpan } from './paint.ts';
import { inSentence, say } from './say.ts';

const PURCHASES: Record<Purchase, string> = {
  road: 'road',
  settlement: 'settle',
  city: 'city',
  development: 'buy',
};
/** With this many rows, the panel spells things out. */
const TALL = 30;

const counted = (card: Card, count: number) => ({ key: `cards.${card}`, params: { count } });
const spaced = (parts: Line): Line => parts.flatMap((part, index) => (index ? [' ', part] : [part]));
const command = (text: string) => ({ text, bold: true });

export const cardChips = (cards: Cards): Line =>
  spaced(CARDS.flatMap((card) => (cards[card] ? cardSpan(card, counted(card, cards[card])) : [])));

export const priceLines = (): Line[] =>
  Object.entries(PURCHASES).map(([purchase, verb]) => {
    const price = PRICES[purchase as Purchase];
    const chips = RESOURCES.flatMap((card) => {
      const count = price[card];
      return count ? cardSpan(card, count > 1 ? counted(card, count) : inSentence(card)) : [];
    });
    return [command(verb.padEnd(7)), ...spaced(chips)];
  });

function playerLines({ view, names, display }: Context, player: PlayerView): Line[] {
  const { seat, points, resourceCount, developmentCount, hand } = player;
  const figures = `${`${points}`.padStart(2)}★${`${resourceCount}`.padStart(3)}≡${`${developmentCount}`.padStart(2)}◆ `;
  const line = [view.current === seat ? '▶' : ' ', badge(seat), figures, nameSpan(names, seat)];
  const open = hand && view.rules.hands === 'open' && (display.rows ?? 0) >= TALL;
  return open ? [line, ['     ', ...cardChips(hand)]] : [line];
}

function handPanel({ view, names, actor }: Context): Panel<never, never>[] {
  const seat = actor ?? view.viewer ?? view.current;
  const hand = view.players[seat]?.hand;
  const chip = (card: Card) => {
    const count = hand?.[card] ?? 0;
    return count ? cardSpan(card, counted(card, count)) : { text: counted(card, 0), dim: true };
  };
  const held = DEVELOPMENT_CARDS.filter((card) => hand?.[card]);
  const rows = [RESOURCES.slice(0, 3), RESOURCES.slice(3), ...(held.length ? [held] : [])];
  const lines = hand
    ? rows.map((cards) => spaced(cards.map(chip)))
    : [[{ text: say('hidden'), dim: true }], []];
  return [
    {
      id: 'hand',
      place: 'beside',
      title: hand ? say('hand', { name: nameOf(names, seat) }) : say('cards'),
      lines,
    },
  ];
}

const BRIEF = ['roll  end  bank wood for ore', 'give 2 wood for 1 ore  play', 'board cards scores help quit'];
const FULL = [
  'road 23   road 19 7   settle 19',
  'roll   end   cancel',
  'bank wood for ore',
  'give 2 wood for 1 ore [to B]',
  'accept   decline   counter',
  'knight  roads  plenty  monopoly',
  'board  numbers  cards  scores',
  'prices  log  help  quit',
];

export function panels(context: Context): Panel<never, never>[] {
  const { view, display } = context;
  const commands = ((display.rows ?? 0) >= TALL ? FULL : BRIEF).map((line) => [command(line)]);
  return [
    {
      id: 'players',
      place: 'beside',
      title: say('legend'),
      lines: view.players.flatMap((player) => playerLines(context, player)),
    },
    ...handPanel(context),
    { id: 'commands', place: 'beside', title: say('commands'), lines: [...priceLines(), ...commands] },
  ];
}
