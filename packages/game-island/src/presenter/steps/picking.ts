// Choosing a number of resources: to discard, or to take in a year of plenty.
import type { Text } from '@manyhands/core';
import { type Cards, countCards, RESOURCES, type Resource } from '../../cards.ts';
import { cardsText } from '../../words/index.ts';
import { backButton, cardTile, changed, clearButton, deskPanel, named, unless } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import type { Button, Step } from '../ui.ts';

interface Picking {
  readonly kind: 'discard' | 'yearOfPlenty';
  readonly count: number;
  /** What there is to choose from, or `null` for no limit. */
  readonly stock: Cards | null;
  readonly lacks: 'missing' | 'bank-missing';
  readonly status: Text;
  readonly back: readonly Button[];
}

function pickingStep(moment: Moment, { kind, count, stock, lacks, status, back }: Picking): Step {
  const { draft, edit, send } = moment;
  const cards: Cards<Resource> = draft?.kind === kind ? draft.cards : {};
  const left = count - countCards(cards);

  const tiles = RESOURCES.map((card) => {
    const chosen = cards[card] ?? 0;
    const more = left > 0 && chosen < (stock?.[card] ?? count);
    const reason = left ? say(lacks, { cards: cardsText({ [card]: 1 }) }) : say('pick.enough');
    return unless(!more && !chosen && reason, {
      ...cardTile('pick', 'upper', card, chosen),
      ...edit({ kind, cards: changed(cards, card, more ? chosen + 1 : 0) }),
    });
  });
  const confirm = unless(left > 0 && say('pick.more', { count: left }), {
    id: 'confirm',
    label: say(`pick.${kind}`),
    value: say('outOf', { count: count - left, total: count }),
    key: 'y',
    primary: true,
    ...send({ type: kind, cards }),
  });
  return {
    status,
    focus: left ? 'pick-wood' : 'confirm',
    panels: [
      deskPanel(moment, 'pick', { title: say(`pick.${kind}`), layout: 'tiles', targets: tiles }),
      deskPanel(moment, 'finish', { targets: [confirm, clearButton(moment, { kind, cards: {} }), ...back] }),
    ],
  };
}

export function discardStep(moment: Moment): Step {
  const { seat, hand, toDiscard: count } = moment.me;
  const status = say('ask.discard', { ...named(moment, seat), count });
  return pickingStep(moment, { kind: 'discard', count, stock: hand, lacks: 'missing', status, back: [] });
}

export function plentyStep(moment: Moment): Step {
  const count = countCards(moment.listed('yearOfPlenty')[0]?.cards ?? {});
  const { bank, faceDown } = moment.view;
  const inStock = RESOURCES.map((card) => [card, (bank?.[card] ?? 0) + (faceDown.known[card] ?? 0)]);
  return pickingStep(moment, {
    kind: 'yearOfPlenty',
    count,
    stock: bank && Object.fromEntries(inStock),
    lacks: 'bank-missing',
    status: say('plenty-count', { count }),
    back: [backButton(moment, { kind: 'cards' })],
  });
}
