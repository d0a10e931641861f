import { copyData, type Seat, type Viewer } from '@manyhands/core';
import { DEVELOPMENT_CARDS, type DevelopmentCard } from '../cards.ts';
import type { IslandView, PlayerView } from '../view.ts';
import { points, publicPoints, seatOrNull } from './awards.ts';
import { toDiscard } from './dice.ts';
import { faceUp, viewFaceDown } from './face-down.ts';
import { deckCount, developmentCount, newCardCount, resourceCount, unspentCards } from './hands.ts';
import { cardPlays, due } from './listing.ts';
import { cityFits, ownerOf } from './places.ts';
import { setupRound } from './setup.ts';
import { type IslandState, read, Section, seatsOf, slot } from './state.ts';
import { at, EDGE_COUNT, KNIGHT, NOBODY, toCards, VERTEX_COUNT } from './tables.ts';

// Spelt out, since bots ask for a view at every move and a literal is many times quicker than a loop.
const resourcesAt = (state: IslandState, start: number) => ({
  wood: read(state, start, 0),
  brick: read(state, start, 1),
  wool: read(state, start, 2),
  wheat: read(state, start, 3),
  ore: read(state, start, 4),
});
const developmentAt = (state: IslandState, start: number) => ({
  knight: read(state, start, 5),
  roadBuilding: read(state, start, 6),
  yearOfPlenty: read(state, start, 7),
  monopoly: read(state, start, 8),
  victory: read(state, start, 9),
});

const seesHand = (state: IslandState, viewer: Viewer, seat: Seat) =>
  viewer === seat || state.rules.hands === 'open' || state.phase === 'over';

function viewPlayers(state: IslandState, viewer: Viewer): PlayerView[] {
  const players = seatsOf(state).map((seat) => {
    const seen = seesHand(state, viewer, seat);
    const row = slot(seat, 0);
    return {
      seat,
      hand: seen
        ? Object.assign(resourcesAt(state, Section.Hand + row), developmentAt(state, Section.Hand + row))
        : null,
      resourceCount: resourceCount(state, seat),
      developmentCount: developmentCount(state, seat),
      played: developmentAt(state, Section.Played + row),
      publicPoints: publicPoints(state, seat),
      points: seen ? points(state, seat) : publicPoints(state, seat),
      roads: [] as number[],
      settlements: [] as number[],
      cities: [] as number[],
      piecesLeft: {
        road: read(state, Section.RoadsLeft, seat),
        settlement: read(state, Section.SettlementsLeft, seat),
        city: read(state, Section.CitiesLeft, seat),
      },
      roadLength: read(state, Section.RoadLength, seat),
      rates: resourcesAt(state, Section.Rate + row),
      toDiscard: toDiscard(state, seat),
    };
  });
  for (let edge = 1; edge <= EDGE_COUNT; edge++) {
    const owner = read(state, Section.EdgeOwner, edge);
    if (owner !== NOBODY) at(players, owner).roads.push(edge);
  }
  for (let vertex = 1; vertex <= VERTEX_COUNT; vertex++) {
    if (ownerOf(state, vertex) === NOBODY) continue;
    const { settlements, cities } = at(players, ownerOf(state, vertex));
    (cityFits(state, ownerOf(state, vertex), vertex) ? settlements : cities).push(vertex);
  }
  return players;
}

function playable(state: IslandState, viewer: Viewer): DevelopmentCard[] {
  const hasMoment = state.phase === 'roll' || state.phase === 'main';
  const plays = hasMoment && viewer === state.current ? cardPlays(state, viewer) : [];
  return plays.length ? DEVELOPMENT_CARDS.filter((card) => plays.some(({ type }) => type === card)) : [];
}

function countRolls(state: IslandState): number[] {
  const rolls: number[] = [];
  for (let total = 0; total <= 12; total++) rolls.push(read(state, Section.Rolls, total));
  return rolls;
}

function viewBank(state: IslandState): IslandView['bank'] {
  if (state.rules.bank !== 'limited') return null;
  if (state.phase === 'over') return resourcesAt(state, Section.Supply);
  return {
    wood: faceUp(state, 0),
    brick: faceUp(state, 1),
    wool: faceUp(state, 2),
    wheat: faceUp(state, 3),
    ore: faceUp(state, 4),
  };
}

export function view(state: IslandState, viewer: Viewer): IslandView {
  const { rules, board, current, lastRoll, lastMove } = state;
  const cards = playable(state, viewer);
  return {
    viewer,
    ruleSet: state.ruleSet,
    rules: { ...rules, deck: { ...rules.deck } },
    board: {
      hexes: board.hexes.map(({ terrain, number }, index) => ({ id: index + 1, terrain, number })),
      ports: board.ports.map(({ edge, kind }) => ({ edge, kind })),
    },
    players: viewPlayers(state, viewer),
    phase: state.phase,
    current,
    due: due(state),
    first: state.first,
    turn: state.turn,
    setupRound: state.turn ? null : setupRound(state),
    roadFrom: state.roadFrom || null,
    freeRoads: state.freeRoads,
    rolled: state.rolled,
    cardsPlayed: state.cardsPlayed,
    newCards: seesHand(state, viewer, current)
      ? toCards((kind) => (kind < KNIGHT ? 0 : read(state, Section.Fresh, kind)))
      : null,
    newCardCount: newCardCount(state),
    playable: cards,
    unspent: unspentCards(state),
    offer: copyData(state.offer),
    failedOffers: copyData(state.failedOffers),
    offersLeft: rules.offersPerTurn - state.offersMade,
    bank: viewBank(state),
    faceDown: viewFaceDown(state, viewer, cards.includes('yearOfPlenty')),
    deckCount: deckCount(state),
    robber: state.robber || null,
    longestRoad: seatOrNull(state.longestRoad),
    largestArmy: seatOrNull(state.largestArmy),
    lastRoll: lastRoll && [lastRoll[0], lastRoll[1]],
    lastMove: lastMove && { ...lastMove },
    rolls: countRolls(state),
    winner: seatOrNull(state.winner),
  };
}
