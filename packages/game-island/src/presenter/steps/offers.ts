// An offer on the table: answering it, and closing it.
import type { Row } from '@manyhands/core';
import { CARDS, type Cards, countCards } from '../../cards.ts';
import type { Answer, Offer } from '../../view.ts';
import { cardsText, listText } from '../../words/index.ts';
import { cardsRow, deskPanel, lacking, named, unless } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { emblemOf } from '../slots.ts';
import type { Button, Step } from '../ui.ts';
import { termsParams } from './terms.ts';

function whyNotPay({ me: { hand } }: Moment, cards: Cards) {
  const missing = lacking(cards, hand ?? {});
  return countCards(missing) > 0 && say('missing', { cards: cardsText(missing) });
}

export function answerStep(moment: Moment, offer: Offer): Step {
  const { me, name, edit, send } = moment;
  const affordable = CARDS.map((card) => [card, Math.min(offer.get[card] ?? 0, me.hand?.[card] ?? 0)]);
  const give: Cards = Object.fromEntries(affordable.filter(([, count]) => count));
  return {
    status: say('ask.answer', { name: name(me.seat), from: name(offer.from), ...termsParams(offer) }),
    focus: 'decline',
    panels: [
      deskPanel(moment, 'answer', {
        layout: 'chips',
        rows: [cardsRow(say('youGive'), offer.get), cardsRow(say('youGet'), offer.give)],
        columns: 3,
        targets: [
          unless(whyNotPay(moment, offer.get), {
            id: 'accept',
            label: say('accept'),
            key: 'y',
            primary: true,
            ...send({ type: 'accept' }),
          }),
          {
            id: 'counter',
            label: say('counter'),
            key: 't',
            ...edit({ kind: 'terms', give, get: offer.give }),
          },
          { id: 'decline', label: say('decline'), key: 'n', ...send({ type: 'decline' }) },
        ],
      }),
    ],
  };
}

function dealButton(moment: Moment, offer: Offer, answer: Answer): Button {
  const { seat, status } = answer;
  const terms = answer.status === 'countered' ? { give: answer.get, get: answer.give } : offer;
  return unless(whyNotPay(moment, terms.give), {
    id: `deal-${seat}`,
    label: say(status === 'countered' ? 'deal.countered' : 'deal.accepted', named(moment, seat)),
    detail: say('terms', termsParams(terms)),
    icon: emblemOf(seat),
    primary: status === 'accepted',
    ...moment.send({ type: 'accept', from: seat }),
  });
}

export function closingStep(moment: Moment, offer: Offer): Step {
  const { name, send } = moment;
  const waiting = offer.answers.filter(({ status }) => status === 'waiting');
  const rows = offer.answers.flatMap(({ seat, status }): Row[] =>
    status === 'waiting' || status === 'declined'
      ? [{ label: name(seat), icon: emblemOf(seat), value: say(`answer.${status}`) }]
      : [],
  );
  const deals = offer.answers
    .filter(({ status }) => status === 'accepted' || status === 'countered')
    .map((answer) => dealButton(moment, offer, answer));
  return {
    status: waiting.length
      ? say('waiting', { names: listText(waiting.map(({ seat }) => name(seat))) })
      : say('ask.deal', named(moment, offer.from)),
    focus: deals.find(({ disabled }) => !disabled)?.id ?? 'withdraw',
    panels: [
      deskPanel(moment, 'closing', {
        layout: 'chips',
        rows,
        columns: 1,
        // First, so that answers which come in meanwhile never push a deal under the pointer.
        targets: [
          { id: 'withdraw', label: say('withdraw'), key: 'x', ...send({ type: 'cancel' }) },
          ...deals,
        ],
      }),
    ],
  };
}
