import type { Seat } from '@manyhands/core';

export interface SoldierKind {
  readonly id: string;
  readonly cost: number;
  readonly power: number;
  /** Units a second. */
  readonly speed: number;
}

/** The numbers of one match, with every default filled in. */
export interface DuelRules {
  /** Cheapest first. */
  readonly kinds: readonly SoldierKind[];
  readonly distance: number;
  readonly health: number;
  readonly income: number;
}

/** Trains a soldier. */
export interface DuelAction {
  readonly soldier: string;
  /** The castle to march on. By default, the next one standing. */
  readonly target?: Seat;
}

export interface Soldier {
  /** Counts up in training order. */
  readonly id: number;
  readonly kind: string;
  readonly power: number;
  readonly speed: number;
  readonly from: Seat;
  readonly to: Seat;
  readonly trainedAt: number;
  /** From its own castle. */
  readonly distance: number;
}

export interface Castle {
  readonly health: number;
  readonly coins: number;
  /** When it was last hit, or `null`. */
  readonly hitAt: number | null;
}

/** The duel has no secrets: everyone sees this. */
export interface DuelView {
  /** Milliseconds from the start. It stops when the match ends. */
  readonly time: number;
  readonly rules: DuelRules;
  /** By seat. */
  readonly castles: readonly Castle[];
  /** In training order. */
  readonly soldiers: readonly Soldier[];
}

export interface DuelEvents {
  'soldier trained': [soldier: Soldier];
  'soldier died': [soldier: Soldier];
  'castle hit': [castle: Seat, damage: number, attacker: Soldier];
  'castle fell': [castle: Seat];
  /** `null` for a draw. */
  'game over': [winner: Seat | null];
}
