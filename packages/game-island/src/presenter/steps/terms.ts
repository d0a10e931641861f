// Composing an offer or a counter-offer.
import type { Seat, Text } from '@manyhands/core';
import type { Terms } from '../../actions.ts';
import { type Card, countCards, DEVELOPMENT_CARDS, RESOURCES } from '../../cards.ts';
import type { PlayerView } from '../../view.ts';
import { cardsText } from '../../words/index.ts';
import {
  backButton,
  cardTile,
  changed,
  clearButton,
  deskPanel,
  lacking,
  rivalsOf,
  unless,
} from '../desk/parts.ts';
import { type Moment, playerAt } from '../moment.ts';
import { say } from '../say.ts';
import { emblemOf } from '../slots.ts';
import type { Button, Step } from '../ui.ts';

const OTHER_SIDE = { give: 'get', get: 'give' } as const;

export const termsParams = ({ give, get }: Terms) => ({ give: cardsText(give), get: cardsText(get) });

/** As many as the player has or, of a hidden hand, could have. */
const mostHeld = (player: PlayerView, card: Card): number =>
  player.hand?.[card] ??
  (RESOURCES.some((kind) => kind === card) ? player.resourceCount : player.developmentCount);

/** A press adds a card, or takes one back from the other side. Past the most there is, it starts again at none. */
function sideTiles(
  moment: Moment,
  terms: Terms,
  side: keyof Terms,
  holders: readonly PlayerView[],
): Button[] {
  const other = OTHER_SIDE[side];
  const most = (card: Card) => Math.max(...holders.map((holder) => mostHeld(holder, card)));
  const extras = moment.view.rules.tradeDevelopment ? DEVELOPMENT_CARDS.filter(most) : [];
  return [...RESOURCES, ...extras].map((card) => {
    const count = terms[side][card] ?? 0;
    const opposite = terms[other][card] ?? 0;
    const change = opposite
      ? { [other]: changed(terms[other], card, opposite - 1) }
      : { [side]: changed(terms[side], card, count < most(card) ? count + 1 : 0) };
    const none = side === 'give' ? say('card-not-held') : say('offer.nobodyHas');
    return unless(!most(card) && !count && !opposite && none, {
      ...cardTile(side, side === 'give' ? 'upper' : 'lower', card, count),
      ...moment.edit({ kind: 'terms', give: terms.give, get: terms.get, ...change }),
    });
  });
}

function whyNotSend({ view, name }: Moment, { give, get }: Terms, to?: Seat): Text | undefined {
  if (!countCards(give) || !countCards(get)) return say('one-sided');
  if (to === undefined) return undefined;
  const { hand } = playerAt(view, to);
  const missing = hand ? lacking(get, hand) : {};
  return countCards(missing)
    ? say('named.rival-missing', { name: name(to), cards: cardsText(missing) })
    : undefined;
}

function sendButtons(moment: Moment, terms: Terms): Button[] {
  const { view, name, send } = moment;
  const main = { id: 'send', key: 'y', primary: true };
  if (view.offer) {
    const counter = { ...main, label: say('counter.send'), ...send({ type: 'counter', ...terms }) };
    return [unless(whyNotSend(moment, terms, view.offer.from), counter)];
  }
  const rivals = rivalsOf(moment);
  const toOne = rivals.map(({ seat }) =>
    unless(whyNotSend(moment, terms, seat), {
      id: `send-${seat}`,
      label: say('offer.to', { name: name(seat) }),
      // On a phone, the name needs the room.
      icon: moment.narrow ? undefined : emblemOf(seat),
      ...(rivals.length === 1 && main),
      ...send({ type: 'offer', to: seat, ...terms }),
    }),
  );
  if (rivals.length === 1) return toOne;
  const toAll = { ...main, label: say('offer.toAll'), ...send({ type: 'offer', ...terms }) };
  return [unless(whyNotSend(moment, terms), toAll), ...toOne];
}

export function termsStep(moment: Moment, { give, get }: Terms): Step {
  const { view, me } = moment;
  const terms = { give, get };
  const partners = view.offer ? [playerAt(view, view.offer.from)] : rivalsOf(moment);
  const gives = sideTiles(moment, terms, 'give', [me]);
  const gets = sideTiles(moment, terms, 'get', partners);
  const targets = [
    ...sendButtons(moment, terms),
    clearButton(moment, { kind: 'terms', give: {}, get: {} }),
    backButton(moment),
  ];
  return {
    status: countCards(give) + countCards(get) ? say('terms', termsParams(terms)) : say('ask.terms'),
    focus: 'give-wood',
    panels: [
      deskPanel(moment, 'give', { title: say('give'), layout: 'tiles', targets: gives }),
      deskPanel(moment, 'get', { title: say('get'), layout: 'tiles', targets: gets }),
      deskPanel(moment, 'finish', { columns: 3, targets }),
    ],
  };
}
