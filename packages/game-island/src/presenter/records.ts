// The panels beside the board: the players, the log, the dice and the bank.
import type { Row, Text } from '@manyhands/core';
import { CARDS, RESOURCES } from '../cards.ts';
import type { Award, PlayerView } from '../view.ts';
import { isAbout } from '../words/index.ts';
import type { Moment } from './moment.ts';
import { say } from './say.ts';
import { AWARD_SLOTS, CARD_BACK, CARD_SLOTS, emblemOf, paintOf } from './slots.ts';
import type { IslandPanel } from './ui.ts';

const RECENT_LINES = 8;
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** A chip shows its picture and its number, and keeps its words for tooltips and screen readers. */
const chip = (label: Text, icon: string, count: number): Row => ({
  label: '',
  value: say('fact', { label, count }),
  tally: [{ icon, count }],
});

function awardChips({ view }: Moment, player: PlayerView): Row[] {
  const { rules } = view;
  const progress = (award: Award, label: Text, count: number): Row =>
    view[award] === player.seat
      ? { ...chip(say(award), AWARD_SLOTS[award], count), tone: 'strong' }
      : { ...chip(label, AWARD_SLOTS[award], count), tone: 'faint' };
  const knights = rules.army === 'played' ? player.played.knight : player.hand?.knight;
  const hasArmy = view.largestArmy === player.seat;
  return [
    ...(rules.longestRoad ? [progress('longestRoad', say('roadLength'), player.roadLength)] : []),
    // Held knights already show in an open hand. In a hidden one, the award tells that there are at least three.
    ...(rules.army === 'played' || hasArmy ? [progress('largestArmy', say('army'), knights ?? 3)] : []),
  ];
}

function playerPanel(moment: Moment, player: PlayerView): IslandPanel {
  const { view, name } = moment;
  const { seat, hand, points, resourceCount, developmentCount } = player;
  const open = view.rules.hands === 'open' || view.phase === 'over';
  const cards: Row[] =
    open && hand
      ? CARDS.filter((card) => hand[card]).map((card) => chip(say(card), CARD_SLOTS[card], hand[card]))
      : [
          { label: say('resources'), value: resourceCount },
          chip(say('developmentCards'), CARD_BACK, developmentCount),
        ];
  return {
    id: `player-${seat}`,
    place: 'beside',
    title: say('player', { name: name(seat), count: points }),
    icon: emblemOf(seat),
    accent: paintOf(seat),
    active: seat === (view.winner ?? view.current),
    layout: 'chips',
    rows: [
      ...(cards.length ? cards : [{ label: say('emptyHand'), tone: 'faint' } as const]),
      ...awardChips(moment, player),
    ],
  };
}

function logPanel({ log, ui }: Moment): IslandPanel {
  const lines = log.slice(ui.wholeLog ? 0 : -RECENT_LINES).reverse();
  return {
    id: 'log',
    place: 'beside',
    title: say('log'),
    rows: lines.map((label) => ({ label, tone: isAbout(label, 'log.turn') ? 'strong' : undefined })),
  };
}

function dicePanel({ view: { rolls } }: Moment): IslandPanel {
  const most = Math.max(1, ...rolls);
  return {
    id: 'dice',
    place: 'beside',
    title: say('rolls', { count: rolls.reduce((sum, count) => sum + count, 0) }),
    layout: 'bars',
    rows: TOTALS.map((id) => ({
      label: say('number', { id }),
      value: rolls[id] ?? 0,
      meter: (rolls[id] ?? 0) / most,
    })),
  };
}

function switchesPanel({ ui }: Moment, place: IslandPanel['place']): IslandPanel {
  const { numbers = false, wholeLog = false } = ui;
  return {
    id: 'switches',
    place,
    columns: 2,
    targets: [
      { id: 'numbers', label: say('numbers'), key: 'm', selected: numbers, ui: { ...ui, numbers: !numbers } },
      {
        id: 'whole-log',
        label: say('wholeLog'),
        key: 'l',
        selected: wholeLog,
        ui: { ...ui, wholeLog: !wholeLog },
      },
    ],
  };
}

export function recordPanels(moment: Moment): IslandPanel[] {
  const { players, bank, faceDown } = moment.view;
  // A wide desk has room to spare.
  const place = moment.narrow ? 'beside' : 'desk';
  const stock = RESOURCES.map((card) => chip(say(card), CARD_SLOTS[card], bank?.[card] ?? 0));
  if (faceDown.count) stock.push({ label: say('faceDown'), value: faceDown.count });
  return [
    ...players.map((player) => playerPanel(moment, player)),
    logPanel(moment),
    dicePanel(moment),
    ...(bank ? [{ id: 'stock', place, title: say('bank'), layout: 'chips', rows: stock } as const] : []),
    switchesPanel(moment, place),
  ];
}
