// Playing development cards.
import type { Text } from '@manyhands/core';
import { DEVELOPMENT_CARDS, type DevelopmentCard, RESOURCES } from '../../cards.ts';
import { cardsText } from '../../words/index.ts';
import { backButton, cardTile, deskPanel, rivalsOf, unless } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { CARD_SLOTS, emblemOf, paintOf } from '../slots.ts';
import type { Button, Step } from '../ui.ts';

function whyNotPlay({ view, me }: Moment, card: DevelopmentCard): Text | undefined {
  if (view.playable.includes(card)) return undefined;
  if (card === 'victory') return say('does.victory');
  if (me.hand?.[card] === view.newCards?.[card]) return say('card-too-new');
  if (view.cardsPlayed && view.rules.cardsPerTurn === 'one') return say('one-card-a-turn');
  const mustRoll = view.cardsPlayed && !view.rolled && view.rules.cardBeforeRoll === 'ends-turn';
  return say(mustRoll ? 'roll-first' : 'knight.nobody');
}

function effectOf({ view: { rules } }: Moment, card: DevelopmentCard): Text {
  if (card === 'knight') return say(`does.knight.${rules.knight}`);
  return card === 'yearOfPlenty' ? say(`does.yearOfPlenty.${rules.yearOfPlenty}`) : say(`does.${card}`);
}

function pressFor({ view, edit, send }: Moment, card: DevelopmentCard): Pick<Button, 'move' | 'ui'> {
  switch (card) {
    case 'knight':
      return view.rules.knight === 'robber' ? send({ type: card }) : edit({ kind: card });
    case 'roadBuilding':
      return send({ type: card });
    case 'yearOfPlenty':
      return edit({ kind: card, cards: {} });
    case 'monopoly':
      return edit({ kind: card });
    case 'victory':
      return {};
  }
}

export function cardsStep(moment: Moment): Step {
  const { view, me, narrow } = moment;
  const buttons = DEVELOPMENT_CARDS.filter((card) => me.hand?.[card]).map((card) =>
    unless(whyNotPlay(moment, card), {
      id: `play-${card}`,
      label: say(card),
      detail: effectOf(moment, card),
      icon: CARD_SLOTS[card],
      key: `${DEVELOPMENT_CARDS.indexOf(card) + 1}`,
      ...pressFor(moment, card),
    }),
  );
  const costsRoll = !view.rolled && view.rules.cardBeforeRoll === 'ends-turn';
  return {
    status: say(costsRoll ? 'cardEarly' : 'ask.card'),
    focus: buttons.find(({ disabled }) => !disabled)?.id ?? 'back',
    panels: [
      deskPanel(moment, 'cards', { columns: narrow ? 2 : 1, targets: [...buttons, backButton(moment)] }),
    ],
  };
}

const backToCards = (moment: Moment) =>
  deskPanel(moment, 'finish', { targets: [backButton(moment, { kind: 'cards' })] });

export function monopolyStep(moment: Moment): Step {
  const targets = RESOURCES.map((resource) => ({
    ...cardTile('monopoly', 'upper', resource),
    ...moment.send({ type: 'monopoly', resource }),
  }));
  return {
    status: say('ask.monopoly'),
    focus: 'monopoly-wood',
    panels: [
      deskPanel(moment, 'pick', { title: say('pick.yearOfPlenty'), layout: 'tiles', targets }),
      backToCards(moment),
    ],
  };
}

/** For a knight that demands: a line of tiles for each rival. */
export function knightStep(moment: Moment): Step {
  const demands = moment.listed('knight');
  const panels = rivalsOf(moment).map(({ seat, hand }) =>
    deskPanel(moment, `demand-${seat}`, {
      title: moment.name(seat),
      icon: emblemOf(seat),
      accent: paintOf(seat),
      layout: 'tiles',
      targets: RESOURCES.map((resource) => {
        const possible = demands.some((demand) => demand.victim === seat && demand.resource === resource);
        return unless(
          !possible &&
            say('named.rival-missing', { name: moment.name(seat), cards: cardsText({ [resource]: 1 }) }),
          {
            ...cardTile(`demand-${seat}`, undefined, resource),
            value: hand?.[resource],
            ...moment.send({ type: 'knight', victim: seat, resource }),
          },
        );
      }),
    }),
  );
  const [first] = demands;
  return {
    status: say('ask.knight'),
    focus: `demand-${first?.victim}-${first?.resource}`,
    panels: [...panels, backToCards(moment)],
  };
}
