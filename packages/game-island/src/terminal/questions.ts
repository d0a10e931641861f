// What the prompt asks, and what it suggests.
import type { Seat, Text } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import { dots } from '../board.ts';
import type { Piece } from '../cards.ts';
import { vertexAt } from '../geometry.ts';
import type { IslandView, Offer, Phase } from '../view.ts';
import { cardsText, countText, listText, nameOf } from '../words/index.ts';
import { verbOf } from './command.ts';
import type { Context, Places } from './context.ts';
import { letterOf } from './paint.ts';
import { say } from './say.ts';

export type Placed = Piece | 'robber';

/** What a phase is waiting to have placed, so that a bare number will do. */
export const PLACED: Partial<Record<Phase, Placed>> = {
  'setup-settlement': 'settlement',
  'setup-road': 'road',
  'free-road': 'road',
  robber: 'robber',
};

const MOST_LISTED = 12;

export function placesFor(piece: Placed, actions: readonly IslandAction[]): Places {
  const ids = actions.flatMap((action) => {
    if (action.type !== piece) return [];
    return 'edge' in action
      ? action.edge
      : 'vertex' in action
        ? action.vertex
        : 'hex' in action
          ? action.hex
          : [];
  });
  return { kind: piece === 'road' ? 'edge' : piece === 'robber' ? 'hex' : 'vertex', ids: [...new Set(ids)] };
}

const richness = (view: IslandView, vertex: number) =>
  vertexAt(vertex).hexes.reduce((sum, hex) => sum + dots(view.board.hexes[hex - 1]?.number ?? null), 0);

export function questionFor(piece: Placed, { view, actions }: Context): Text {
  const ids = [...placesFor(piece, actions).ids];
  if (piece === 'robber') {
    const robbing = placesFor(
      piece,
      actions.filter((action) => 'victim' in action),
    ).ids;
    return robbing.length ? say('ask.robber', { places: robbing.join(' ') }) : say('ask.hex');
  }
  if (view.phase === 'setup-settlement') {
    const best = ids.sort((a, b) => richness(view, b) - richness(view, a)).slice(0, 5);
    return say('ask.opening', { places: best.join(' ') });
  }
  const places = ids.slice(0, MOST_LISTED).join(' ') + (ids.length > MOST_LISTED ? ' …' : '');
  const roadFirst = view.phase === 'setup-road' && view.roadFrom === null;
  return say(roadFirst ? 'ask.roadFirst' : `ask.${piece}`, { places });
}

export const playersText = ({ names }: Context, seats: readonly Seat[]): Text =>
  listText(seats.map((seat) => say('lettered', { letter: letterOf(seat), name: nameOf(names, seat) })));

/** The deals to choose from, told from the side of whoever chooses. An offer with none has left the table. */
function dealsText({ names }: Context, { answers }: Offer): Text {
  const told = answers.flatMap((answer): Text[] => {
    const name = nameOf(names, answer.seat);
    if (answer.status !== 'countered')
      return answer.status === 'accepted' ? [say('deal.accepted', { name })] : [];
    return [say('deal.countered', { name, give: cardsText(answer.give), get: cardsText(answer.get) })];
  });
  return told.reduce((first, second) => say('both', { first, second }));
}

export function question(context: Context): { status: Text; hint?: Text } {
  const { view, actor, names, ui, actions } = context;
  const { offer, phase, winner } = view;
  if (winner !== null) {
    const points = countText('points', view.players[winner]?.points ?? 0);
    return { status: { key: 'log.won', params: { name: nameOf(names, winner), points } } };
  }
  if (actor === undefined) {
    const seat = view.due.find((each) => !context.people.includes(each)) ?? view.current;
    return { status: say('waiting', { name: nameOf(names, seat) }) };
  }
  if (context.handOver) return { status: say('hand over', { name: nameOf(names, actor) }) };
  const endsTurn = (type: string | undefined) =>
    phase === 'roll' && view.rules.cardBeforeRoll === 'ends-turn' && type !== 'yearOfPlenty';
  if (ui.pending)
    return {
      status: ui.pending.question,
      hint: say(endsTurn(ui.pending.type) ? 'hint.early' : 'hint.cancel'),
    };

  const piece = PLACED[phase];
  if (piece)
    return { status: questionFor(piece, context), hint: say(`hint.${piece === 'road' ? 'road' : 'number'}`) };
  if (phase === 'discard') {
    const cards = countText('cards', view.players[actor]?.toDiscard ?? 0);
    return { status: say('ask.discard', { cards }), hint: say('example', { example: '2 wood 1 ore' }) };
  }
  if (offer?.from === actor) return { status: dealsText(context, offer), hint: say('hint.close') };
  if (offer) {
    const terms = { name: nameOf(names, offer.from), give: cardsText(offer.give), get: cardsText(offer.get) };
    return { status: say('ask.answer', terms), hint: say('hint.answer') };
  }
  const verbs = new Set(actions.map(verbOf));
  if (phase === 'main' && view.offersLeft && view.players[actor]?.resourceCount) verbs.add('give');
  const can = say('can', { commands: [...verbs].join(', ') });
  const [first = 0, second = 0] = view.lastRoll ?? [];
  const status = phase === 'roll' ? say('ask.roll') : say('ask.main', { total: first + second });
  const unspent = Object.keys(view.unspent).length
    ? { key: 'plenty-unspent', params: { cards: cardsText(view.unspent) } }
    : undefined;
  const warning = view.playable.some(endsTurn) ? { key: 'cardEarly' } : undefined;
  return { status: say('both', { first: status, second: can }), hint: warning ?? unspent };
}
