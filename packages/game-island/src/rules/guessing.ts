// From a view back to a whole state, with the hidden cards dealt by chance.
import { type Chance, copyData, type Seat } from '@manyhands/core';
import { type Cards, DEVELOPMENT_CARDS, RESOURCES, type Resource } from '../cards.ts';
import { copyRules } from '../read-options.ts';
import type { IslandView, PlayerView } from '../view.ts';
import { armyOf, LEAST_ARMY, points } from './awards.ts';
import { discardCell } from './face-down.ts';
import { changeHand, developmentCount, held, resourceCount } from './hands.ts';
import { putCity, putRoad, putSettlement } from './places.ts';
import {
  add,
  BANK_SIZE,
  copyState,
  createState,
  type IslandState,
  read,
  Section,
  seatsOf,
  slot,
  write,
} from './state.ts';
import { at, KINDS, type Kind, KNIGHT, kindOf, NOBODY, toCounts } from './tables.ts';

function restoreBoard(state: IslandState, players: readonly PlayerView[]) {
  for (const { seat, cities, settlements } of players) {
    for (const vertex of [...cities, ...settlements]) putSettlement(state, seat, vertex);
    for (const vertex of cities) putCity(state, seat, vertex);
  }
  for (const { seat, roads } of players) for (const edge of roads) putRoad(state, seat, edge);
}

function restoreTurn(state: IslandState, view: IslandView) {
  const place = (view.current - view.first + state.players) % state.players;
  state.setupStep = view.turn
    ? 2 * state.players
    : view.setupRound === 1
      ? place
      : 2 * state.players - 1 - place;
  state.phase = view.phase;
  state.current = view.current;
  state.turn = view.turn;
  state.roadFrom = view.roadFrom ?? 0;
  state.freeRoads = view.freeRoads;
  state.rolled = view.rolled;
  state.cardsPlayed = view.cardsPlayed;
  state.offersMade = view.rules.offersPerTurn - view.offersLeft;
  state.offer = copyData(view.offer);
  state.failedOffers = copyData(view.failedOffers);
  state.robber = view.robber ?? 0;
  state.longestRoad = view.longestRoad ?? NOBODY;
  state.largestArmy = view.largestArmy ?? NOBODY;
  state.lastRoll = copyData(view.lastRoll);
  state.lastMove = copyData(view.lastMove);
  state.winner = view.winner ?? NOBODY;
  for (const [total, count] of view.rolls.entries()) write(state, Section.Rolls, total, count);
  const fresh = toCounts({ ...view.unspent, ...view.newCards });
  for (const [kind, count] of fresh.entries()) write(state, Section.Fresh, kind, count);
}

/** What a hidden hand must hold, because its owner has promised it in a trade or has yet to spend it. */
function knownCards({ offer, current, unspent }: IslandView, seat: Seat): number[] {
  const answer = offer?.answers.find((each) => each.seat === seat);
  let promised: Cards | undefined;
  if (seat === offer?.from) promised = offer.give;
  else if (answer?.status === 'accepted') promised = offer?.get;
  else if (answer?.status === 'countered') promised = answer.give;
  const kept = toCounts(seat === current ? unspent : {});
  return toCounts(promised ?? {}).map((count, kind) => Math.max(count, at(kept, kind)));
}

const surelyInBank = ({ bank, faceDown }: IslandView, resource: Resource) =>
  (bank?.[resource] ?? 0) + (faceDown.known[resource] ?? 0);

/** Gives out the cards that the viewer knows of. The supply is left holding the deck and all other hidden cards. */
function restoreCards(state: IslandState, view: IslandView) {
  for (const resource of RESOURCES)
    add(state, Section.Supply, kindOf(resource), -surelyInBank(view, resource));
  for (const { seat, hand, played, toDiscard } of view.players) {
    write(state, Section.ToDiscard, seat, toDiscard);
    for (const [kind, count] of (hand ? toCounts(hand) : knownCards(view, seat)).entries()) {
      deal(state, seat, kind, count);
    }
    for (const card of DEVELOPMENT_CARDS) {
      write(state, Section.Played, slot(seat, kindOf(card)), played[card]);
      add(state, Section.Supply, kindOf(card), -played[card]);
    }
  }
}

function deal(state: IslandState, seat: Seat, kind: Kind, count: number) {
  changeHand(state, seat, kind, count);
  if (kind >= KNIGHT || state.rules.bank === 'limited') add(state, Section.Supply, kind, -count);
}

function dealHidden(state: IslandState, view: IslandView, chance: Chance) {
  const resources = () => state.cells.slice(Section.Supply, Section.Supply + KNIGHT);
  const deck = () => state.cells.slice(Section.Supply + KNIGHT, Section.Supply + KINDS);
  if (view.rules.army === 'held' && view.largestArmy !== null) {
    deal(state, view.largestArmy, KNIGHT, Math.max(0, LEAST_ARMY - held(state, view.largestArmy, KNIGHT)));
  }
  // What cannot be face down in the bank must be in a hand.
  for (const kind of view.faceDown.ruledOut.map(kindOf)) {
    while (read(state, Section.Supply, kind) > 0) {
      const room = view.players.map((player) => player.resourceCount - resourceCount(state, player.seat));
      deal(state, chance.weighted(room), kind, 1);
    }
  }
  for (const player of view.players) {
    const { seat } = player;
    while (resourceCount(state, seat) < player.resourceCount)
      deal(state, seat, chance.weighted(resources()), 1);
    while (developmentCount(state, seat) < player.developmentCount) {
      deal(state, seat, KNIGHT + chance.weighted(deck()), 1);
    }
  }
  for (let marked = 0; !view.newCards && marked < view.newCardCount; marked++) {
    const older = DEVELOPMENT_CARDS.map(kindOf).map(
      (kind) => held(state, view.current, kind) - read(state, Section.Fresh, kind),
    );
    add(state, Section.Fresh, KNIGHT + chance.weighted(older), 1);
  }
  restoreBank(state, view);
}

/** The hidden resources that no hand was dealt are the face-down ones. */
function restoreBank(state: IslandState, { bank, faceDown, viewer }: IslandView) {
  for (const resource of RESOURCES) {
    const kind = kindOf(resource);
    const known = faceDown.known[resource] ?? 0;
    const down = faceDown.count ? known + read(state, Section.Supply, kind) : 0;
    write(state, Section.Supply, kind, (bank?.[resource] ?? BANK_SIZE) + down);
    write(state, Section.FaceDown, kind, down);
    if (viewer !== null) write(state, Section.Discarded, discardCell(viewer, kind), known);
  }
}

/** Whether play could have come to this: nobody has won unnoticed, and no army outdoes the largest. */
function isPlausible(state: IslandState): boolean {
  const { rules, current, largestArmy } = state;
  const largest = largestArmy === NOBODY ? LEAST_ARMY - 1 : armyOf(state, largestArmy);
  const wouldHaveWon = (seat: Seat) =>
    (rules.end === 'at-once') === (seat === current) && points(state, seat) >= rules.pointsToWin;
  return seatsOf(state).every((seat) => !wouldHaveWon(seat) && armyOf(state, seat) <= largest);
}

const MOST_DEALS = 30;

export function guess(view: IslandView, _seat: Seat, chance: Chance): IslandState {
  const { ruleSet, first, players } = view;
  const known = createState(
    { ruleSet, rules: copyRules(view.rules), players: players.length, first },
    view.board,
  );
  restoreBoard(known, players);
  restoreTurn(known, view);
  restoreCards(known, view);
  const nothingHidden = players.every(({ hand }) => hand);
  for (let deals = 1; ; deals++) {
    const state = copyState(known);
    dealHidden(state, view, chance);
    if (nothingHidden || deals === MOST_DEALS || isPlausible(state)) return state;
  }
}
