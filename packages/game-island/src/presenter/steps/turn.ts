import type { Text } from '@manyhands/core';
import { RESOURCES } from '../../cards.ts';
import { cardsText, isAbout, listText } from '../../words/index.ts';
import { whyNotNow } from '../desk/hand.ts';
import { deskPanel, named, unless } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { CARD_SLOTS } from '../slots.ts';
import type { IslandPanel, Step } from '../ui.ts';

function whyNotBank({ me, listed }: Moment): Text | undefined {
  if (listed('bankTrade').length) return undefined;
  const enough = RESOURCES.some((card) => (me.hand?.[card] ?? 0) >= me.rates[card]);
  return say(enough ? 'bank.empty' : 'bank.tooFew');
}

function whyNotOffer({ view, me }: Moment): Text | undefined {
  if (!view.offersLeft) return say('too-many-offers', { count: view.rules.offersPerTurn });
  const goods = me.resourceCount + (view.rules.tradeDevelopment ? me.developmentCount : 0);
  return goods ? undefined : say('offer.nothing');
}

const whyNotEnd = ({ view, listed }: Moment): Text | undefined =>
  listed('end').length ? undefined : say('plenty-unspent', { cards: cardsText(view.unspent) });

/** Every button keeps its place all through the game, so that a double press on Roll never ends the turn. */
export function turnPanel(moment: Moment): IslandPanel {
  const { view, me, asked, edit, send } = moment;
  const untimely = whyNotNow(moment);
  const rolling = asked && view.phase === 'roll';
  const roll = unless(!rolling && (untimely ?? say('already-rolled')), {
    id: 'roll',
    label: say('roll'),
    icon: 'island/die/5',
    key: 'r',
    primary: true,
    ...send({ type: 'roll' }),
  });
  const others = [
    unless(untimely ?? whyNotBank(moment), {
      id: 'bank',
      label: say('bank'),
      icon: 'island/port',
      key: 'b',
      ...edit({ kind: 'bank' }),
    }),
    unless(untimely ?? whyNotOffer(moment), {
      id: 'offer',
      label: say('offer'),
      icon: CARD_SLOTS.wheat,
      key: 't',
      ...edit({ kind: 'terms', give: {}, get: {} }),
    }),
    unless((!rolling && untimely) || (!me.developmentCount && say('cards.noneHeld')), {
      id: 'cards',
      label: say('playCard'),
      icon: CARD_SLOTS.knight,
      key: 'c',
      ...edit({ kind: 'cards' }),
    }),
  ];
  const end = unless(untimely ?? whyNotEnd(moment), {
    id: 'end',
    label: say('end'),
    key: 'e',
    primary: true,
    ...send({ type: 'end' }),
  });
  return deskPanel(
    moment,
    'turn',
    moment.narrow
      ? { columns: 5, targets: [roll, ...others, end] }
      : { columns: 3, targets: [...others, roll, end] },
  );
}

function advice(moment: Moment, usual: Text): Text {
  const { view, me } = moment;
  const who = named(moment, me.seat);
  if (view.phase === 'roll') return say('ask.roll', who);
  if (view.players.some(({ points }) => points >= view.rules.pointsToWin) && view.rules.end === 'turn-end')
    return say('ask.last', who);
  return whyNotEnd(moment) ?? usual;
}

/** What came of an offer stays until the next move, since a phone has the log out of sight. */
function turnStatus(moment: Moment): Text {
  const { view, me, log } = moment;
  const latest = log.findLast((line) => !isAbout(line, 'log.award', 'log.awardLost'));
  if (latest && isAbout(latest, 'log.offer.declined', 'log.traded'))
    return say('sentences', { first: latest, rest: advice(moment, say('ask.more')) });
  const [first = 0, second = 0] = view.lastRoll ?? [];
  return advice(moment, say('ask.main', { ...named(moment, me.seat), total: first + second }));
}

export const turnStep = (moment: Moment): Step => ({
  status: turnStatus(moment),
  panels: [turnPanel(moment)],
  focus: moment.view.phase === 'roll' ? 'roll' : 'build-road',
});

export function waitingStep(moment: Moment): Step {
  const { view, name } = moment;
  const status =
    view.phase === 'discard' || view.phase === 'trade'
      ? say('waiting', { names: listText(view.due.map(name)) })
      : say('playing', named(moment, view.current));
  return { status, panels: moment.watching ? [] : [turnPanel(moment)] };
}
