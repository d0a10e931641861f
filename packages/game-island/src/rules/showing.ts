import type { Seat } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import { faceDown, faceUp } from './face-down.ts';
import type { IslandState } from './state.ts';
import { RESOURCE_KINDS } from './tables.ts';

/** A year of plenty takes two cards at most, and a trade with the bank leaves one fewer. */
const FEW_FACE_UP = 3;

/** With a pile nearly gone, what a player may take from the bank tells of its face-down cards. */
function bankCouldTell(state: IslandState): boolean {
  let hidden = 0;
  let low = false;
  for (let kind = 0; kind < RESOURCE_KINDS; kind++) {
    hidden += faceDown(state, kind);
    low ||= faceUp(state, kind) < FEW_FACE_UP;
  }
  return low && hidden > 0;
}

/** With hidden hands, a card that was played has been seen. What a building costs is no secret. */
export function showsSecret(state: IslandState, _: Seat, { type }: IslandAction): boolean {
  if (type === 'knight' || type === 'monopoly' || type === 'roadBuilding' || type === 'yearOfPlenty')
    return true;
  return bankCouldTell(state);
}
