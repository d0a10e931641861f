// Both sides earn alike and equal soldiers cancel out, so a duel turns on who is ahead in coins.
// A giant gets through only if its side leads by more than the other earns while it marches.
import type { Seat } from '@manyhands/core';
import type { DuelView, Soldier, SoldierKind } from '../types.ts';

export const healthOf = (view: DuelView, seat: Seat) => view.castles[seat]?.health ?? 0;

export const giantOf = ({ rules }: DuelView): SoldierKind =>
  rules.kinds.reduce((best, kind) => (kind.power > best.power ? kind : best));

/** What a castle will have after that many seconds, if it spends nothing. */
export function coinsIn(view: DuelView, seat: Seat, seconds: number): number {
  const paydays = Math.floor(view.time / 1000 + Math.max(seconds, 0)) - Math.floor(view.time / 1000);
  return (view.castles[seat]?.coins ?? 0) + paydays * view.rules.income;
}

export const marchOf = ({ rules }: DuelView, { speed }: SoldierKind) => rules.distance / speed;

export const secondsToArrive = ({ rules }: DuelView, soldier: Soldier) =>
  (rules.distance - soldier.distance) / soldier.speed;

/** The attackers that will get past the soldiers already sent against them, the nearest first. */
export function threats(view: DuelView, seat: Seat): Soldier[] {
  const guards = view.soldiers.filter(({ from }) => from === seat);
  const attackers = view.soldiers.filter(({ to }) => to === seat);
  attackers.sort((a, b) => secondsToArrive(view, a) - secondsToArrive(view, b));
  return attackers.filter((attacker) => {
    for (const guard of guards.filter(({ to }) => to === attacker.from)) {
      if (guard.power <= attacker.power) guards.splice(guards.indexOf(guard), 1);
      if (guard.power >= attacker.power) return false;
    }
    return true;
  });
}

/** How far a castle is ahead in coins, counting the soldiers of each side that nothing has met. */
export function leadOf(view: DuelView, seat: Seat, enemy: Seat): number {
  const costOf = ({ kind }: Soldier) => view.rules.kinds.find(({ id }) => id === kind)?.cost ?? 0;
  const wealth = (own: Seat, other: Seat) =>
    threats(view, other).reduce(
      (sum, soldier) => sum + (soldier.from === own ? costOf(soldier) : 0),
      coinsIn(view, own, 0),
    );
  return wealth(seat, enemy) - wealth(enemy, seat);
}

export const blowsToFell = (view: DuelView, health: number) => Math.ceil(health / giantOf(view).power);

/** Whether a castle that let in every giant it can bear would be left with the lead to win by force. */
export function winsByBearing(view: DuelView, seat: Seat, enemy: Seat): boolean {
  const giant = giantOf(view);
  const spare = (castle: Seat) => (blowsToFell(view, healthOf(view, castle)) - 1) * giant.cost;
  return (
    leadOf(view, seat, enemy) + spare(seat) >
    spare(enemy) + Math.ceil(marchOf(view, giant)) * view.rules.income
  );
}
