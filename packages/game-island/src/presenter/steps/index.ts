import type { Seat } from '@manyhands/core';
import { countText } from '../../words/index.ts';
import { deskPanel, named } from '../desk/parts.ts';
import type { Moment } from '../moment.ts';
import { say } from '../say.ts';
import { emblemOf, paintOf, TROPHY } from '../slots.ts';
import type { Step } from '../ui.ts';
import { bankStep } from './bank.ts';
import { cardsStep, knightStep, monopolyStep } from './cards.ts';
import { answerStep, closingStep } from './offers.ts';
import { discardStep, plentyStep } from './picking.ts';
import { placingStep } from './placing.ts';
import { termsStep } from './terms.ts';
import { turnStep, waitingStep } from './turn.ts';

function resultStep(moment: Moment, winner: Seat): Step {
  const ranked = [...moment.view.players].sort(
    (a, b) => Number(b.seat === winner) - Number(a.seat === winner) || b.points - a.points,
  );
  const banner = say('won', named(moment, winner));
  const rows = ranked.map(({ seat, points }) => ({
    label: moment.name(seat),
    icon: emblemOf(seat),
    value: countText('points', points),
    tone: seat === winner ? ('strong' as const) : undefined,
  }));
  const panel = deskPanel(moment, 'result', {
    title: say('result'),
    icon: TROPHY,
    accent: paintOf(winner),
    rows,
  });
  return { status: say('over'), banner, panels: [panel] };
}

function handOverStep(moment: Moment): Step {
  const { view, me, ui } = moment;
  const who = named(moment, me.seat);
  const reveal = {
    id: 'reveal',
    label: say('handOver.take', who),
    detail: say('handOver.show'),
    icon: emblemOf(me.seat),
    key: 'h',
    primary: true,
    ui: { ...ui, seen: { seat: me.seat, turn: view.turn } },
  };
  return {
    status: say('handOver.others'),
    banner: say('handOver', who),
    focus: reveal.id,
    panels: [deskPanel(moment, 'hand-over', { targets: [reveal] })],
  };
}

function draftStep(moment: Moment): Step | undefined {
  const { draft } = moment;
  switch (draft?.kind) {
    case 'place':
      return draft.piece && placingStep(moment, draft.piece);
    case 'bank':
      return bankStep(moment, draft.give);
    case 'terms':
      return termsStep(moment, draft);
    case 'cards':
      return cardsStep(moment);
    case 'knight':
      return knightStep(moment);
    case 'monopoly':
      return monopolyStep(moment);
    case 'yearOfPlenty':
      return plentyStep(moment);
  }
}

function phaseStep(moment: Moment): Step {
  const { phase, offer } = moment.view;
  if (offer) return offer.from === moment.me.seat ? closingStep(moment, offer) : answerStep(moment, offer);
  switch (phase) {
    case 'setup-settlement':
      return placingStep(moment, 'settlement');
    case 'setup-road':
    case 'free-road':
      return placingStep(moment, 'road');
    case 'robber':
      return placingStep(moment, 'robber');
    case 'discard':
      return discardStep(moment);
    default:
      return turnStep(moment);
  }
}

export function stepOf(moment: Moment): Step {
  const { winner } = moment.view;
  if (winner !== null) return resultStep(moment, winner);
  if (moment.handOver) return handOverStep(moment);
  return moment.asked ? (draftStep(moment) ?? phaseStep(moment)) : waitingStep(moment);
}
