// What lies in the sea around the island, so that even a phone always shows it.
import type { Item, Label, Point, Seat, Text } from '@manyhands/core';
import type { IslandView, PlayerView } from '../../view.ts';
import type { Moment } from '../moment.ts';
import { AWARD_SLOTS, CARD_BACK, emblemOf, paintOf } from '../slots.ts';
import { CENTRE, HEIGHT, INK, PAPER, shifted, sprite, WIDTH } from './layout.ts';

const BADGE = { width: 244, height: 112 };
const MARGIN = 12;
const LONGEST_NAME = 14;

/** Clockwise from the top left, as play goes. */
export function badgePoint(seat: Seat): Point {
  const [x, y] = [MARGIN + BADGE.width / 2, MARGIN + BADGE.height / 2];
  return { x: seat === 1 || seat === 2 ? WIDTH - x : x, y: seat < 2 ? y : HEIGHT - y };
}

const label = (text: Text | number, at: Point, size: number, fill = '#fff'): Label => ({
  kind: 'label',
  ...at,
  text,
  size,
  fill,
});

function star(at: Point): Item {
  const points = Array.from({ length: 10 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 ? 9 : 20];
    return shifted(at, reach * Math.sin(angle), -reach * Math.cos(angle));
  });
  return { kind: 'polygon', points, fill: '#ffd84a', stroke: '#ffd84a', strokeWidth: 3 };
}

function shortened(name: Text): Text {
  const letters = typeof name === 'string' ? [...name] : [];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

function badge({ view, name }: Moment, { seat, points, resourceCount }: PlayerView): Item[] {
  const at = badgePoint(seat);
  const active = seat === (view.winner ?? view.current);
  const awards = (['longestRoad', 'largestArmy'] as const).filter((award) => view[award] === seat);
  const hand = shifted(at, 88, 22);
  const card = { kind: 'rectangle', width: 42, height: 50, radius: 7, stroke: INK, strokeWidth: 3 } as const;
  const [outwards, inwards] = [Math.sign(at.x - CENTRE.x), Math.sign(CENTRE.y - at.y)];
  return [
    {
      kind: 'rectangle',
      ...at,
      ...BADGE,
      radius: 22,
      fill: '#161a33e0',
      stroke: active ? '#fff' : paintOf(seat),
      strokeWidth: active ? 9 : 3,
    },
    sprite(emblemOf(seat), shifted(at, -80, 0), 68),
    { ...label(shortened(name(seat)), shifted(at, 34, -29), 29, paintOf(seat)), maxWidth: 156 },
    star(shifted(at, -23, 22)),
    { ...label(points, shifted(at, 27, 22), 46), maxWidth: 48 },
    { ...card, ...shifted(hand, -6, -3), fill: '#c9c2a8' },
    // More than seven cards are at risk.
    { ...card, ...hand, fill: resourceCount > 7 ? '#ffb0a8' : PAPER },
    label(resourceCount, hand, 30, INK),
    ...awards.map((award, index) =>
      sprite(AWARD_SLOTS[award], shifted(at, outwards * (92 - 62 * index), inwards * 88), 60),
    ),
  ];
}

export const diePoint = (index: number): Point => ({ x: 312 + index * 82, y: 56 });

function dice({ lastRoll, rolled }: IslandView): Item[] {
  return (lastRoll ?? []).map((face, index) => ({
    ...sprite(`island/die/${face}`, diePoint(index), 78),
    opacity: rolled ? 1 : 0.45,
  }));
}

export function badgeItems(moment: Moment): Item[] {
  const { view } = moment;
  return [
    ...view.players.flatMap((player) => badge(moment, player)),
    ...dice(view),
    sprite(CARD_BACK, { x: 622, y: 56 }, 70),
    { ...label(view.deckCount, { x: 680, y: 56 }, 36), stroke: INK, strokeWidth: 8 },
  ];
}
