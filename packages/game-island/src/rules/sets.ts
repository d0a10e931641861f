// Sets of vertices or edges, a bit for each, so that listing places looks only at those that could fit.
import type { Seat } from '@manyhands/core';
import { add, type IslandState, read, write } from './state.ts';

/** Browsers keep whole numbers of up to 31 bits unboxed, the sign included. */
export enum Bits {
  InWord = 30,
  VertexWords = 2,
  EdgeWords = 3,
}

export function wordOf(place: number) {
  return (place / Bits.InWord) | 0;
}

export function bitOf(place: number) {
  return 1 << (place % Bits.InWord);
}

/** Which is the lowest bit that is set. `bits &= bits - 1` then takes it out. */
export function lowestBit(bits: number) {
  return 31 - Math.clz32(bits & -bits);
}

/** The lowest place among these bits of a set's `word`. */
export function lowestPlace(word: number, bits: number) {
  return word * Bits.InWord + lowestBit(bits);
}

/** Where a seat's set of vertices starts, in a section that has one for each seat. */
export function setOf(section: number, seat: Seat) {
  return section + seat * Bits.VertexWords;
}

export function has(state: IslandState, set: number, place: number) {
  return (read(state, set, wordOf(place)) & bitOf(place)) !== 0;
}

export function include(state: IslandState, set: number, place: number) {
  write(state, set, wordOf(place), read(state, set, wordOf(place)) | bitOf(place));
}

export function exclude(state: IslandState, set: number, place: number) {
  if (has(state, set, place)) add(state, set, wordOf(place), -bitOf(place));
}

/** One word of the set of these places. */
export const wordFrom = (places: readonly number[], word: number) =>
  places.reduce((bits, place) => (wordOf(place) === word ? bits | bitOf(place) : bits), 0);
