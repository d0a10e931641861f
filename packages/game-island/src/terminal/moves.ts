// From a verb and what follows it to an action, a further question or a refusal.
import type { Seat, Text } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import { type Card, type Cards, countCards, type Piece, RESOURCES, type Resource } from '../cards.ts';
import { edgeBetween, VERTICES } from '../geometry.ts';
import { cardsText, nameOf } from '../words/index.ts';
import type { Context } from './context.ts';
import { playersText, questionFor } from './questions.ts';
import { say } from './say.ts';
import type { Token } from './tokens.ts';

export type Reading =
  | { readonly action: IslandAction }
  /** `like` is an action of the same kind: if that cannot be taken for any place or card, nothing is asked. */
  | {
      readonly ask: Text;
      readonly like?: IslandAction;
      readonly add?: string;
      readonly piece?: Piece | 'robber';
    }
  | { readonly refusal: Text };

type Reader = (rest: readonly Token[], context: Context, seat: Seat) => Reading;

const valuesOf = <Kind extends Token['kind']>(tokens: readonly Token[], kind: Kind) =>
  tokens.flatMap((token) => (token.kind === kind ? [token.value] : [])) as (Token & {
    kind: Kind;
  })['value'][];
const isResource = (card: Card | undefined): card is Resource => RESOURCES.some((each) => each === card);
const misuse = (example: string): Reading => ({ refusal: say('example', { example }) });

/** “2 wood ore”, “wood wood ore” or “wood 2 ore 1”. Nothing if a number has no card. */
function readCards(tokens: readonly Token[]): Cards | undefined {
  const listed = tokens.filter(({ kind }) => kind === 'card' || kind === 'number');
  if (listed.at(-1)?.kind === 'number') listed.reverse();
  const cards: { [Name in Card]?: number } = {};
  let count: number | undefined;
  for (const token of listed) {
    if (token.kind === 'card') cards[token.value] = (cards[token.value] ?? 0) + (count ?? 1);
    else if (count !== undefined || !/^\d{1,3}$/.test(`${token.value}`)) return undefined;
    count = token.kind === 'number' ? token.value : undefined;
  }
  return count === undefined ? cards : undefined;
}

/** Refuses any token of another kind, rather than do something that was not meant. */
const taking =
  (
    kinds: Token['kind'][],
    example: string,
    read: (...args: Parameters<Reader>) => Reading | undefined,
  ): Reader =>
  (rest, ...others) =>
    (rest.every(({ kind }) => kinds.includes(kind)) && read(rest, ...others)) || misuse(example);

const simple = (word: string, action: IslandAction) => taking([], word, () => ({ action }));

const building = (type: 'settlement' | 'city', example: string) =>
  taking(['number'], example, (rest, context) => {
    const [vertex, extra] = valuesOf(rest, 'number');
    if (vertex === undefined) return { ask: questionFor(type, context), piece: type };
    if (extra === undefined) return { action: { type, vertex } };
  });

const road = taking(['number'], 'road 23, road 19 7', (rest, context) => {
  const [from, to, extra] = valuesOf(rest, 'number');
  if (from === undefined) return { ask: questionFor('road', context), piece: 'road' };
  if (to === undefined) return { action: { type: 'road', edge: from } };
  if (extra !== undefined) return;
  const edge = edgeBetween(from, to);
  const start = VERTICES[from - 1];
  if (edge) return { action: { type: 'road', edge } };
  if (!start || !VERTICES[to - 1])
    return { refusal: { key: 'no-such-vertex', params: { max: VERTICES.length } } };
  return { refusal: say('apart', { from, to, places: start.neighbours.join(' ') }) };
});

const robber = taking(['number', 'player'], 'robber 5 B', (rest, context) => {
  const [hex, extra] = valuesOf(rest, 'number');
  const victims = context.actions.flatMap((each) =>
    each.type === 'robber' && each.hex === hex ? (each.victim ?? []) : [],
  );
  const [victim = victims.length === 1 ? victims[0] : undefined] = valuesOf(rest, 'player');
  if (hex === undefined)
    return { ask: questionFor('robber', context), like: { type: 'robber', hex: 1 }, piece: 'robber' };
  if (extra !== undefined) return;
  if (victim !== undefined) return { action: { type: 'robber', hex, victim } };
  return victims.length
    ? { ask: say('ask.victim', { players: playersText(context, victims) }) }
    : { action: { type: 'robber', hex } };
});

const discard = taking(['number', 'card'], 'discard 2 wood 1 ore', (rest) => {
  const cards = readCards(rest);
  if (cards && valuesOf(rest, 'card').every(isResource)) return { action: { type: 'discard', cards } };
});

const knight: Reader = (rest, context, seat) => {
  if (context.view.rules.knight === 'robber')
    return simple('knight', { type: 'knight' })(rest, context, seat);
  const rivals = context.view.players.flatMap((player) => (player.seat === seat ? [] : player.seat));
  const [victim = rivals.length === 1 ? rivals[0] : undefined] = valuesOf(rest, 'player');
  const [resource, extra] = valuesOf(rest, 'card');
  const like = { type: 'knight', victim: rivals[0], resource: 'wood' } as const;
  if (extra || (resource && !isResource(resource))) return misuse('knight B ore');
  if (victim === undefined)
    return { ask: say('ask.victim', { players: playersText(context, rivals) }), like };
  if (resource) return { action: { type: 'knight', victim, resource } };
  const { hand } = context.view.players[victim] ?? {};
  if (victim === seat) return { refusal: { key: 'not-yourself' } };
  const held = RESOURCES.filter((card) => !hand || hand[card]);
  return held.length
    ? { ask: say('ask.resource', { cards: held.join(' ') }), like }
    : { refusal: { key: 'named.victim-has-nothing', params: { name: nameOf(context.names, victim) } } };
};

const monopoly = taking(['card'], 'monopoly ore', (rest) => {
  const [resource, extra] = valuesOf(rest, 'card');
  if (!resource)
    return {
      ask: say('ask.resource', { cards: RESOURCES.join(' ') }),
      like: { type: 'monopoly', resource: 'ore' },
    };
  if (isResource(resource) && !extra) return { action: { type: 'monopoly', resource } };
});

const yearOfPlenty = taking(['number', 'card'], 'plenty wood ore', (rest, { view }) => {
  const cards = readCards(rest);
  if (!cards || !valuesOf(rest, 'card').every(isResource)) return;
  const action = { type: 'yearOfPlenty', cards } as const;
  const count = Math.min(view.bank ? countCards(view.bank) + view.faceDown.count : 2, 2) - countCards(cards);
  return count > 0 ? { ask: say('ask.plenty', { count }), like: action } : { action };
});

const accept = taking(['player'], 'accept B', (rest, context, seat) => {
  const agreed = context.actions.flatMap((each) => (each.type === 'accept' ? (each.from ?? []) : []));
  const [from = agreed.length === 1 ? agreed[0] : undefined] = valuesOf(rest, 'player');
  if (context.view.offer?.from !== seat) return { action: { type: 'accept' } };
  if (from !== undefined) return { action: { type: 'accept', from } };
  return agreed.length
    ? { ask: say('ask.partner', { players: playersText(context, agreed) }) }
    : { refusal: say('no deal') };
});

const trade =
  (verb: 'give' | 'offer' | 'counter' | 'bank'): Reader =>
  (given, { view }, seat) => {
    // In “give a wood”, the a is not player A.
    const rest = given.filter(({ word }, at) => word !== 'a' || given[at + 1]?.kind !== 'card');
    const toBank = verb === 'bank' || valuesOf(rest, 'verb').includes('bank');
    const example = toBank ? 'bank wood for ore' : `${verb} 2 wood for 1 ore`;
    const firstCard = rest.findIndex(({ kind }) => kind === 'card');
    const joint = rest.findIndex(({ kind }) => kind === 'for');
    const cut = joint >= 0 ? joint : toBank ? firstCard + 1 : rest.length;
    const [give, get] = [readCards(rest.slice(0, cut)), readCards(rest.slice(cut))];
    const [to, other] = valuesOf(rest, 'player');
    if (!give || !get || other !== undefined || valuesOf(rest, 'verb').some((each) => each !== 'bank'))
      return misuse(example);

    const answering = view.offer && view.offer.from !== seat;
    const like = answering ? undefined : ({ type: 'offer', give: {}, get: {} } as const);
    if (firstCard < 0)
      return {
        ask: say('ask.give', { example }),
        like: toBank ? { type: 'bankTrade', give: 'ore', get: 'ore' } : like,
      };
    if (!countCards(give)) return { refusal: { key: 'one-sided' } };
    if (!Object.keys(get).length)
      return { ask: say('ask.get', { cards: cardsText(give) }), like, add: joint < 0 ? 'for' : '' };
    if (answering || verb === 'counter') return { action: { type: 'counter', give, get } };

    const [sold, ...alsoSold] = Object.keys(give) as Card[];
    const [bought] = Object.keys(get) as Card[];
    if (isResource(sold) && isResource(bought) && !alsoSold.length && to === undefined && verb !== 'offer') {
      const rate = view.players[seat]?.rates[sold] ?? 4;
      const counted = valuesOf(rest.slice(0, cut), 'number').length > 0;
      const atRate = countCards(get) === 1 && (give[sold] === rate || (toBank && !counted));
      if (atRate) return { action: { type: 'bankTrade', give: sold, get: bought } };
      if (toBank)
        return {
          refusal: say('rate', { cards: cardsText({ [sold]: rate }), example: `bank ${sold} for ${bought}` }),
        };
    }
    return toBank
      ? misuse(example)
      : { action: { type: 'offer', give, get, ...(to !== undefined && { to }) } };
  };

export const READERS: Readonly<Record<string, Reader>> = {
  roll: simple('roll', { type: 'roll' }),
  end: simple('end', { type: 'end' }),
  buy: simple('buy', { type: 'buy' }),
  decline: simple('decline', { type: 'decline' }),
  roadBuilding: simple('roads', { type: 'roadBuilding' }),
  settle: building('settlement', 'settle 19'),
  city: building('city', 'city 19'),
  give: trade('give'),
  offer: trade('offer'),
  counter: trade('counter'),
  bank: trade('bank'),
  victory: () => ({ refusal: say('victory') }),
  road,
  robber,
  discard,
  knight,
  monopoly,
  yearOfPlenty,
  accept,
};
