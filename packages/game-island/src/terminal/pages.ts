// What can be asked for at any prompt.
import type { Line, Text } from '@manyhands/core';
import { countCards } from '../cards.ts';
import { edgeAt } from '../geometry.ts';
import type { PlayerView } from '../view.ts';
import { cardsText, countText } from '../words/index.ts';
import type { Context } from './context.ts';
import { badge, cardSpan, nameSpan } from './paint.ts';
import { cardChips, priceLines } from './panels.ts';
import { type Key, say } from './say.ts';
import type { Verb } from './tokens.ts';

const LOG_LINES = 18;

const title = (text: Text): Line => [{ text, bold: true }];
const fact = (label: Text, value: Text | number): Line => ['    ', say('fact', { label, value })];
const heading = ({ names }: Context, { seat }: PlayerView): Line => [badge(seat), ' ', nameSpan(names, seat)];

function cards(context: Context): Line[] {
  const { players, bank, faceDown, deckCount } = context.view;
  return [
    title(say('cards')),
    ...players.flatMap((player) => {
      const { hand, resourceCount: resources, developmentCount: development, played } = player;
      const held = hand
        ? countCards(hand)
          ? cardChips(hand)
          : [cardsText({})]
        : [say('counts', { resources, development })];
      return [
        heading(context, player),
        ['    ', ...held],
        ...(countCards(played) ? [fact(say('played'), cardsText(played))] : []),
      ];
    }),
    [],
    ...(bank ? [[{ key: 'bank' }, ' ', ...cardChips(bank)]] : []),
    ...(faceDown.count ? [fact({ key: 'faceDown' }, faceDown.count)] : []),
    [say('fact', { label: say('deck'), value: deckCount })],
  ];
}

function scores(context: Context): Line[] {
  const { view } = context;
  const ranked = [...view.players].sort((a, b) => b.points - a.points);
  return [
    title(say('scores', { count: view.rules.pointsToWin })),
    ...ranked.flatMap((player) => {
      const { seat, points, settlements, cities, hand, played, roadLength } = player;
      const knights = view.rules.army === 'played' ? played.knight : hand?.knight;
      const parts: [Text, number | undefined][] = [
        [{ key: 'settlement' }, settlements.length],
        [{ key: 'city' }, 2 * cities.length],
        [{ key: 'victory' }, hand?.victory],
        [{ key: 'longestRoad' }, view.longestRoad === seat ? 2 : 0],
        [{ key: 'largestArmy' }, view.largestArmy === seat ? 2 : 0],
      ];
      const sources = parts.flatMap(([label, value]) => (value ? [label, ` +${value}  `] : []));
      const race = [
        ...(view.rules.longestRoad ? [say('route', { count: roadLength }), '  '] : []),
        ...(knights ? [cardsText({ knight: knights })] : []),
      ];
      return [
        [
          badge(seat),
          ' ',
          { text: countText('points', points), bold: true },
          '  ',
          nameSpan(context.names, seat),
        ],
        ...[sources, race].flatMap((line) => (line.length ? [['    ', ...line]] : [])),
      ];
    }),
  ];
}

function prices({ view }: Context): Line[] {
  const ports = view.board.ports.map(({ edge, kind }): Line => {
    const corners = say('corners', { places: edgeAt(edge).vertices.join(' ') });
    return kind === 'any' ? ['3:1 ', corners] : ['2:1 ', cardSpan(kind, kind), ' ', corners];
  });
  return [
    title(say('prices')),
    ...priceLines(),
    ['4:1    ', { key: 'bank' }],
    ...(ports.length ? [[], title(say('ports')), ...ports] : []),
  ];
}

function help({ view, display }: Context): Line[] {
  const demands = view.rules.knight === 'demand';
  const commands: [string, Key][] = [
    ['roll, end', 'help.turn'],
    ['road 23, road 19 7', 'help.road'],
    ['settle 19, city 19', 'help.settle'],
    ['buy', 'help.buy'],
    ['bank wood for ore', 'help.bank'],
    ['give 2 wood for 1 ore', 'help.give'],
    ['accept, decline, counter', 'help.answer'],
    demands ? ['knight B ore', 'help.demand'] : ['knight', 'help.knight'],
    ['roads', 'help.roads'],
    ['plenty wood ore', 'help.plenty'],
    ['monopoly ore', 'help.monopoly'],
    ['cancel, undo', 'help.cancel'],
    ['board, cards, scores, prices, log', 'help.look'],
    ['numbers', 'help.numbers'],
    ['quit', 'help.quit'],
  ];
  return [
    ...commands.map(([text, key]): Line => [{ text, bold: true }, '  ', say(key)]),
    [],
    ...(view.rules.cardBeforeRoll === 'ends-turn' ? [[{ key: 'cardEarly' }]] : []),
    [say('help.board')],
    [say(display.colour === false ? 'help.letters' : 'help.marks')],
  ];
}

export const PAGES: Partial<Record<Verb, (context: Context, count?: number) => Line[]>> = {
  cards,
  scores,
  prices,
  help,
  log: ({ log }, count = LOG_LINES) => log.slice(-Math.max(count, 1)).map((line) => [line]),
};
