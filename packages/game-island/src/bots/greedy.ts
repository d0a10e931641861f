import type { BotTurn } from '@manyhands/core';
import type { ActionOf, IslandAction } from '../actions.ts';
import { dots } from '../board.ts';
import { type Cards, RESOURCES } from '../cards.ts';
import { at, cornersOf } from '../rules/tables.ts';
import type { IslandView, PlayerView } from '../view.ts';
import { findGoals, type Goal, merit, wait } from './goals.ts';
import { chooseAnswer, chooseOffer } from './haggling.ts';
import { isWaiting, unseen } from './manners.ts';
import { after, listed, type Position, prospectsAfter } from './position.ts';
import { type Amounts, best, findRoutes, lengthWith, siteWorth, survey, total } from './survey.ts';

/** Chooses card by card but discards once, so that people do not wait through each. */
function chooseDiscard(now: Position): IslandAction {
  let cards: ActionOf<'discard'>['cards'] = {};
  for (let count = 0; count < now.me.toDiscard; count++) {
    const choices = RESOURCES.filter((kind) => now.hand[kind] > (cards[kind] ?? 0)).map((kind) => ({
      ...cards,
      [kind]: (cards[kind] ?? 0) + 1,
    }));
    cards = best(choices, (choice) => prospectsAfter(now, choice, {})) ?? cards;
  }
  return { type: 'discard', cards };
}

/** Heads for the best site that is not yet in reach, and otherwise lengthens a route. */
function chooseFreeRoad(now: Position) {
  const routes = findRoutes(now, now.view.roadFrom ?? undefined);
  const forLength = now.view.rules.longestRoad ? 0.3 : 0;
  return best(listed(now, 'road'), ({ edge }) => {
    const sites = routes.filter(({ roads }) => roads[0] === edge);
    const worth = sites.map(({ vertex, roads }) => (4 + siteWorth(now, vertex)) * 0.6 ** roads.length);
    return Math.max(0, ...worth) + forLength * lengthWith(now, edge);
  });
}

function harm({ view }: Position, player: PlayerView, hex: number): number {
  const share = (vertex: number) =>
    player.cities.includes(vertex) ? 2 : player.settlements.includes(vertex) ? 1 : 0;
  return (
    dots(at(view.board.hexes, hex - 1).number) *
    cornersOf(hex).reduce((sum, vertex) => sum + share(vertex), 0)
  );
}

const chooseRobbery = (now: Position) =>
  best(listed(now, 'robber'), ({ hex, victim }) => {
    const blocked = now.rivals.reduce((sum, rival) => sum + rival.points * harm(now, rival, hex), 0);
    const loot = victim === undefined ? 0 : 20 + at(now.view.players, victim).points;
    return blocked + loot - 20 * harm(now, now.me, hex);
  });

function chooseKnight(now: Position) {
  const { view, me } = now;
  const knights = listed(now, 'knight');
  if (!knights.length) return;
  if (view.rules.army === 'held') {
    const mine = me.hand?.knight ?? 0;
    const hasHope =
      view.largestArmy === me.seat ? mine <= 3 : view.largestArmy === null && view.deckCount > 0;
    if (hasHope) return;
  }
  const isBlocked = view.robber !== null && harm(now, me, view.robber) > 0;
  if (!view.rolled && !(isBlocked && view.rules.cardBeforeRoll === 'goes-on')) return;
  return best(knights, ({ victim, resource }) =>
    resource ? prospectsAfter(now, {}, { [resource]: 1 }) + 0.0001 * at(view.players, victim ?? 0).points : 0,
  );
}

function chooseMonopoly(now: Position) {
  const { view, rivals, me } = now;
  const inHands = rivals.reduce((sum, rival) => sum + rival.resourceCount, 0);
  const hidden = RESOURCES.reduce((sum, resource) => sum + unseen(view, me.seat, resource), 0);
  const haul = ({ resource }: ActionOf<'monopoly'>) =>
    view.bank
      ? (unseen(view, me.seat, resource) * inHands) / (hidden || 1)
      : rivals.reduce((sum, rival) => sum + (rival.hand?.[resource] ?? rival.resourceCount / 5), 0);
  const worthwhile = listed(now, 'monopoly').filter((action) => haul(action) >= 3);
  return best(
    worthwhile,
    (action) => prospectsAfter(now, {}, { [action.resource]: haul(action) }) + 0.01 * haul(action),
  );
}

function chooseYearOfPlenty(now: Position) {
  const choice = best(listed(now, 'yearOfPlenty'), ({ cards }) => prospectsAfter(now, {}, cards));
  const completes = (cards: Cards) =>
    now.goals.some(
      ({ cost }) => wait(now, now.hand, cost) > 0 && wait(now, after(now.hand, {}, cards), cost) === 0,
    );
  return choice && completes(choice.cards) ? choice : undefined;
}

const chooseCard = (now: Position) =>
  chooseYearOfPlenty(now) ??
  chooseMonopoly(now) ??
  chooseKnight(now) ??
  (now.me.piecesLeft.road ? listed(now, 'roadBuilding')[0] : undefined);

/** A bank trade that brings something the goal lacks, for cards that it can spare. */
function tradeTowards(now: Position, { cost }: Goal, price: Amounts) {
  const { hand, me, income } = now;
  const useful = listed(now, 'bankTrade').filter(
    ({ give, get }) => hand[get] < price[get] && hand[give] - me.rates[give] >= cost[give],
  );
  return best(useful, ({ give, get }) => income[give] - income[get] - 10 * me.rates[give]);
}

const canPay = (hand: Amounts, price: Amounts) => RESOURCES.every((kind) => hand[kind] >= price[kind]);

function chooseSpending(now: Position): IslandAction | undefined {
  const { hand, goals } = now;
  const goal = best(goals, (each) => merit(now, hand, each));
  if (!goal) return;
  if (canPay(hand, goal.price)) return goal.step;
  const offer = chooseOffer(now, goal);
  if (offer) return offer;
  const rolls = wait(now, hand, goal.cost);
  const trade = tradeTowards(now, goal, goal.cost);
  if (trade && rolls === 0) return trade;

  // Spare cards go to a lesser goal if that hardly holds up the main one, or if a 7 would take them.
  const tooMany = total((kind) => hand[kind]) > 7;
  const cheap = goals.filter(
    ({ price }) =>
      canPay(hand, price) && wait(now, after(hand, price, {}), goal.cost) <= rolls + (tooMany ? 6 : 2),
  );
  const lesser = best(cheap, (each) => merit(now, hand, each))?.step;
  return lesser ?? (tooMany ? trade : undefined);
}

/** A year of plenty may forbid the end of the turn, and then anything that spends is better than nothing. */
function chooseLast(now: Position) {
  const spenders = ['city', 'settlement', 'buy', 'bankTrade'] as const;
  return listed(now, 'end')[0] ?? spenders.flatMap((type) => listed(now, type))[0] ?? chooseFreeRoad(now);
}

export function chooseGreedily(turn: BotTurn<IslandView, IslandAction>): IslandAction | undefined {
  const { seat, actions } = turn;
  const [only] = actions.length === 1 ? actions : [];
  if (only && only.type !== 'end' && only.type !== 'cancel') return only;
  const { view } = turn;
  if (isWaiting(view, seat)) return undefined;
  const land = survey(view, seat);
  const now: Position = { ...land, actions, goals: view.turn ? findGoals(land) : [] };
  if (view.offer) return chooseAnswer(now, view.offer);
  switch (view.phase) {
    case 'setup-settlement':
      return best(listed(now, 'settlement'), ({ vertex }) => siteWorth(now, vertex));
    case 'setup-road':
    case 'free-road':
      return chooseFreeRoad(now);
    case 'roll':
      return chooseKnight(now) ?? listed(now, 'roll')[0];
    case 'discard':
      return chooseDiscard(now);
    case 'robber':
      return chooseRobbery(now);
    default:
      return chooseCard(now) ?? chooseSpending(now) ?? chooseLast(now);
  }
}
