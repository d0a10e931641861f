// Hidden discards lie face down in the bank, apart from the stock that everyone can count.
import type { Seat, Viewer } from '@manyhands/core';
import type { Resource } from '../cards.ts';
import type { FaceDown } from '../view.ts';
import { held, inBank, rateOf } from './hands.ts';
import { add, type IslandState, read, Section, write } from './state.ts';
import { type Kind, nameOf, RESOURCE_KINDS } from './tables.ts';

export function faceDown(state: IslandState, kind: Kind) {
  return read(state, Section.FaceDown, kind);
}

export function faceUp(state: IslandState, kind: Kind) {
  return inBank(state, kind) - faceDown(state, kind);
}

export function discardCell(seat: Seat, kind: Kind) {
  return seat * RESOURCE_KINDS + kind;
}

/** Marks cards that the bank has just been paid. */
export function layFaceDown(state: IslandState, seat: Seat, kind: Kind, count: number) {
  add(state, Section.FaceDown, kind, count);
  add(state, Section.Discarded, discardCell(seat, kind), count);
}

/** Call it once the bank has paid. What it paid beyond its face-up cards came from the face-down ones. */
export function settleFaceDown(state: IslandState, kind: Kind) {
  const turned = 0 - faceUp(state, kind);
  if (turned <= 0) return;
  add(state, Section.FaceDown, kind, -turned);
  // Nobody learns whose cards they were, so each player must reckon that they were their own.
  for (let seat = 0; seat < state.players; seat++) {
    const cell = discardCell(seat, kind);
    write(state, Section.Discarded, cell, Math.max(0, read(state, Section.Discarded, cell) - turned));
  }
}

function couldTradeFor(state: IslandState, seat: Seat, get: Kind): boolean {
  if (state.phase !== 'main' || seat !== state.current) return false;
  for (let give = 0; give < RESOURCE_KINDS; give++)
    if (give !== get && held(state, seat, give) >= rateOf(state, seat, give)) return true;
  return false;
}

/** It tells a player no more than their own discards and their list of legal actions do. */
export function viewFaceDown(state: IslandState, viewer: Viewer, mayPlayPlenty: boolean): FaceDown {
  const known: { [Card in Resource]?: number } = {};
  const ruledOut: Resource[] = [];
  let count = 0;
  if (state.phase !== 'over')
    for (let kind = 0; kind < RESOURCE_KINDS; kind++) count += faceDown(state, kind);
  for (let kind = 0; count && viewer !== null && kind < RESOURCE_KINDS; kind++) {
    const couldTake = mayPlayPlenty ? 2 : Number(couldTradeFor(state, viewer, kind));
    const offered = Math.min(inBank(state, kind), couldTake) - faceUp(state, kind);
    const sure = Math.max(read(state, Section.Discarded, discardCell(viewer, kind)), offered);
    if (sure) known[nameOf<Resource>(kind)] = sure;
    if (inBank(state, kind) < couldTake) ruledOut.push(nameOf(kind));
  }
  return { count, known, ruledOut };
}
