import type { Params, Seat, Text } from '@manyhands/core';
import type { Terms } from '../actions.ts';
import type { Cards, Resource } from '../cards.ts';
import type { Gain, IslandEvents } from '../events.ts';
import type { en } from '../messages/en.ts';
import { cardsText, countText, type Names, nameOf } from './phrases.ts';

type Who = (seat: Seat) => Text;
type Tellers = { [Name in keyof IslandEvents]: (event: IslandEvents[Name][0], who: Who) => Text | Text[] };

const say = (key: keyof typeof en, params?: Params): Text => ({ key, params });
const some = (resource: Resource, count = 1) => cardsText({ [resource]: count });
const terms = ({ give, get }: Terms) => ({ give: cardsText(give), get: cardsText(get) });

function gainsBySeat(gains: readonly Gain[]): [Seat, Cards][] {
  const totals = new Map<Seat, Cards>();
  for (const { seat, resource, count } of gains) {
    const before = totals.get(seat);
    totals.set(seat, { ...before, [resource]: (before?.[resource] ?? 0) + count });
  }
  return [...totals].sort(([a], [b]) => a - b);
}

const tellers: Tellers = {
  turn: ({ seat, turn }, who) => say('log.turn', { name: who(seat), turn }),
  rolled: ({ seat, total }, who) => say('log.rolled', { name: who(seat), total }),
  produced({ cause, gains, blocked, short }, who) {
    const lines = [
      ...gainsBySeat(gains).map(([seat, got]) =>
        say('log.gained', { name: who(seat), cards: cardsText(got) }),
      ),
      ...(blocked === null ? [] : [say('log.blocked', { hex: blocked })]),
      ...short.map((key) => say('log.short', { resource: { key } })),
    ];
    return lines.length || cause === 'setup' ? lines : say('log.barren');
  },
  built: ({ seat, piece, place }, who) => say(`log.${piece}`, { name: who(seat), place }),
  bought: ({ seat, card }, who) =>
    card
      ? say('log.boughtOpenly', { name: who(seat), card: { key: card } })
      : say('log.bought', { name: who(seat) }),
  played: ({ seat, card }, who) => say('log.played', { name: who(seat), card: { key: card } }),
  mustDiscard: ({ seat, count }, who) =>
    say('log.mustDiscard', { name: who(seat), cards: countText('cards', count) }),
  discarded: ({ seat, count, cards }, who) =>
    say('log.discarded', { name: who(seat), cards: cards ? cardsText(cards) : countText('cards', count) }),
  robberMoved: ({ seat, to }, who) => say('log.robberMoved', { name: who(seat), hex: to }),
  stole: ({ seat, victim, resource }, who) =>
    say('log.took', {
      name: who(seat),
      victim: who(victim),
      cards: resource ? some(resource) : countText('cards', 1),
    }),
  demanded: ({ seat, victim, resource, taken }, who) =>
    say(taken ? 'log.took' : 'log.demandedInVain', {
      name: who(seat),
      victim: who(victim),
      cards: some(resource),
    }),
  monopolised: ({ seat, resource, count }, who) =>
    say('log.monopolised', { name: who(seat), cards: { key: `cards.${resource}`, params: { count } } }),
  plentyTaken: ({ seat, cards }, who) => say('log.plentyTaken', { name: who(seat), cards: cardsText(cards) }),
  plentyReturned: ({ seat, cards }, who) =>
    say('log.plentyReturned', { name: who(seat), cards: cardsText(cards) }),
  secret: ({ about, cards }) => say(`log.secret.${about}`, { cards: cardsText(cards) }),
  bankTraded: ({ seat, give, rate, get }, who) =>
    say('log.bankTraded', { name: who(seat), give: some(give, rate), get: some(get) }),
  offered: (offer, who) =>
    offer.to === null
      ? say('log.offered', { name: who(offer.seat), ...terms(offer) })
      : say('log.offeredTo', { name: who(offer.seat), partner: who(offer.to), ...terms(offer) }),
  accepted: ({ seat }, who) => say('log.accepted', { name: who(seat) }),
  declined: ({ seat }, who) => say('log.declined', { name: who(seat) }),
  countered: (answer, who) => say('log.countered', { name: who(answer.seat), ...terms(answer) }),
  offerClosed: ({ seat, reason }, who) => say(`log.offer.${reason}`, { name: who(seat) }),
  traded: (deal, who) =>
    say('log.traded', { name: who(deal.seat), partner: who(deal.partner), ...terms(deal) }),
  award: ({ award, seat }, who) =>
    seat === null
      ? say('log.awardLost', { award: { key: award } })
      : say('log.award', { award: { key: award }, name: who(seat) }),
  won: ({ seat, points, reason }, who) => [
    ...(reason === 'full' ? [say('log.full')] : []),
    say('log.won', { name: who(seat), points: countText('points', points[seat] ?? 0) }),
  ],
};

export const isAbout = (line: Text, ...keys: (keyof typeof en)[]): boolean =>
  typeof line !== 'string' && keys.some((key) => key === line.key);

export const EVENT_NAMES = Object.keys(tellers) as readonly (keyof IslandEvents)[];

/** Only a card can end a turn that had no roll. No event says so, but the log shows it. */
function unrolled(log: readonly Text[]): Text[] {
  const last = log.findLast((line) => isAbout(line, 'log.turn', 'log.rolled'));
  return typeof last === 'object' && last.key === 'log.turn' ? [say('log.unrolled', last.params)] : [];
}

/** What the log says about an event, after the lines that it has. */
export function sentencesFor<Name extends keyof IslandEvents>(
  name: Name,
  event: IslandEvents[Name][0],
  { names, log }: { names: Names; log: readonly Text[] },
): Text[] {
  const told = tellers[name](event, (seat) => nameOf(names, seat));
  return [name === 'turn' ? unrolled(log) : [], told].flat();
}

/** Whether a line of the log tells of hidden cards, and so is for its viewer's eyes alone. */
export const isSecret = (line: Text): boolean =>
  typeof line !== 'string' && line.key.startsWith('log.secret.');
