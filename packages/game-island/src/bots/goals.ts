// What a player could save up for, and which of it brings most for the wait.
import type { IslandAction } from '../actions.ts';
import { type Cards, PRICES, RESOURCES } from '../cards.ts';
import {
  type Amounts,
  amounts,
  best,
  findRoutes,
  lengthWith,
  roadPlaces,
  type Survey,
  siteWorth,
  total,
  yieldWorth,
} from './survey.ts';

export interface Goal {
  /** In points, with future income counted as a part of one. */
  readonly worth: number;
  readonly cost: Amounts;
  /** The next thing to do for it, and the price of that alone. */
  readonly step: IslandAction;
  readonly price: Amounts;
}

const full = (cards: Cards) => amounts((resource) => cards[resource] ?? 0);
const ROAD = full(PRICES.road);
const SETTLEMENT = full(PRICES.settlement);
const CITY = full(PRICES.city);
const CARD = full(PRICES.development);

const withRoads = (price: Cards, roads: number) => amounts((kind) => (price[kind] ?? 0) + roads * ROAD[kind]);

/** Income matters less as the end comes nearer. */
const pointsPerDot = ({ view, me }: Survey) => 0.022 * Math.min(9, view.rules.pointsToWin - me.points - 1);

function buildingGoals(land: Survey): Goal[] {
  const { me } = land;
  const cities = (me.piecesLeft.city ? me.settlements : []).map(
    (vertex): Goal => ({
      // The last settlement piece comes back with a city.
      worth: 1 + pointsPerDot(land) * yieldWorth(land, vertex) + (me.piecesLeft.settlement ? 0 : 0.5),
      cost: CITY,
      step: { type: 'city', vertex },
      price: CITY,
    }),
  );
  const settlements = (me.piecesLeft.settlement ? findRoutes(land) : []).map(({ vertex, roads }): Goal => {
    const [edge] = roads;
    return {
      // A rival may get to a far site first.
      worth: (1.2 + pointsPerDot(land) * siteWorth(land, vertex)) * 0.93 ** roads.length,
      cost: withRoads(SETTLEMENT, roads.length),
      step: edge ? { type: 'road', edge } : { type: 'settlement', vertex },
      price: edge ? ROAD : SETTLEMENT,
    };
  });
  return [...cities, ...settlements];
}

function cardGoals({ view, me }: Survey): Goal[] {
  if (!view.deckCount) return [];
  const worth = view.largestArmy === me.seat ? 0.4 : 0.55;
  return [{ worth, cost: CARD, step: { type: 'buy' }, price: CARD }];
}

function longestRoadGoals(land: Survey): Goal[] {
  const { view, me, rivals } = land;
  const toBeat = Math.max(4, ...rivals.map(({ roadLength }) => roadLength));
  if (!view.rules.longestRoad || view.longestRoad === me.seat || me.points < view.rules.pointsToWin / 2)
    return [];
  const edge = best(roadPlaces(land), (place) => lengthWith(land, place));
  if (!edge) return [];
  const roads = Math.max(1, toBeat + 2 - lengthWith(land, edge));
  if (roads > me.piecesLeft.road) return [];
  // Until it wins the game, it can be lost again.
  const worth = (me.points + 2 >= view.rules.pointsToWin ? 2 : 1.4) * 0.9 ** (roads - 1);
  return [{ worth, cost: withRoads({}, roads), step: { type: 'road', edge }, price: ROAD }];
}

/** When nothing scores, roads still use up the board, and so bring the game to its end. */
function idleGoals(land: Survey): Goal[] {
  const [edge] = roadPlaces(land);
  return edge ? [{ worth: 0.01, cost: ROAD, step: { type: 'road', edge }, price: ROAD }] : [];
}

export function findGoals(land: Survey): Goal[] {
  const goals = [...buildingGoals(land), ...cardGoals(land), ...longestRoadGoals(land)];
  return goals.length ? goals : idleGoals(land);
}

/** How many rolls until the hand should pay for this, with what is spare traded to the bank. */
export function wait({ income, me }: Survey, hand: Amounts, cost: Amounts): number {
  // Looked up once, since the loop below is most of the bot's thinking.
  const kinds = RESOURCES.map((kind) => ({
    held: hand[kind],
    dots: income[kind],
    needed: cost[kind],
    rate: me.rates[kind],
  }));
  let rolls = 0;
  for (; rolls < 200; rolls += 1 + rolls / 8) {
    let balance = 0;
    for (const { held, dots, needed, rate } of kinds) {
      const spare = held + (dots * rolls) / 36 - needed;
      if (spare < 0) balance += spare;
      // Today's trades are whole. For later ones, allow for the odd cards that will be left over.
      else balance += rolls ? Math.max(0, spare / rate - 0.3) : Math.floor(spare / rate);
    }
    if (balance >= 0) break;
  }
  return rolls;
}

/** Cards that go to the bank are lost to later goals, so that even a goal within reach has a cost in rolls. */
function meritAfter(rolls: number, hand: Amounts, { worth, cost }: Goal): number {
  const lacking = total((kind) => Math.max(0, cost[kind] - hand[kind]));
  return worth / (6 + rolls + 1.5 * lacking);
}

export const merit = (land: Survey, hand: Amounts, goal: Goal) =>
  meritAfter(wait(land, hand, goal.cost), hand, goal);

/** How good a hand is: the merit of the best goal, and a little for each card. */
export function prospects(land: Survey, goals: readonly Goal[], hand: Amounts): number {
  let most = 0;
  for (const goal of goals) {
    // A goal that would lose even with no wait needs no closer look.
    if (meritAfter(0, hand, goal) > most) most = Math.max(most, merit(land, hand, goal));
  }
  return most + 0.001 * total((kind) => Math.sqrt(hand[kind]));
}
