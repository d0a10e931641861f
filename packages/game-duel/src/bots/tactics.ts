import type { BotTurn, Seat } from '@manyhands/core';
import { standing } from '../state.ts';
import type { DuelAction, DuelView, Soldier, SoldierKind } from '../types.ts';
import {
  blowsToFell,
  coinsIn,
  giantOf,
  healthOf,
  leadOf,
  marchOf,
  secondsToArrive,
  threats,
  winsByBearing,
} from './ledger.ts';

export interface Temper {
  /** Whether it foresees the enemy's ways to win by bearing blows, and denies them. */
  readonly wary: boolean;
  /** Whether it raids now, whatever that costs. */
  readonly rash: boolean;
}

/** A bot is not asked at every instant, so it leaves this many seconds to spare. */
const SLACK = 0.5;

/** It meets a small soldier only this many seconds from its gate, in case it can afford better by then. */
const LAST_MOMENT = 1.6;
/** One in how many chances of a sound raid it takes. Taking all would keep both sides poor for ever. */
const RAID_ODDS = 5;

/** The kind to stop an attacker with, if one can be paid for in time. A stronger one wins and walks on. */
function answerTo(
  view: DuelView,
  seat: Seat,
  attacker: Soldier,
  health: number,
  mindsScratches: boolean,
): SoldierKind | undefined {
  const seconds = secondsToArrive(view, attacker);
  const affordable = view.rules.kinds.filter(({ cost }) => cost <= coinsIn(view, seat, seconds - SLACK));
  const stronger = affordable.find(({ power }) => power > attacker.power);
  // An even trade gains nothing, so a blow that brings the fall no nearer is better borne.
  const left = health - attacker.power;
  const matters = blowsToFell(view, left) < blowsToFell(view, health);
  const isGrave = attacker.power === giantOf(view).power || left <= 0;
  const trades = matters && (isGrave || (mindsScratches && seconds < LAST_MOMENT));
  return stronger ?? (trades ? affordable.find(({ power }) => power === attacker.power) : undefined);
}

/** Whether a small soldier would save it a giant, and leave it able to stop the enemy's. */
function isWorthRaiding(view: DuelView, seat: Seat, enemy: Seat, raider: SoldierKind): boolean {
  const giant = giantOf(view);
  const health = healthOf(view, enemy);
  const savesGiant = blowsToFell(view, health - raider.power) < blowsToFell(view, health);
  const wouldBeTrampled = coinsIn(view, enemy, marchOf(view, raider)) >= giant.cost;
  const debt = Math.floor(marchOf(view, giant) - SLACK) * view.rules.income;
  const laneIsEmpty = !view.soldiers.some(({ from, to }) =>
    [from, to].every((end) => end === seat || end === enemy),
  );
  return savesGiant && laneIsEmpty && !wouldBeTrampled && leadOf(view, seat, enemy) - raider.cost >= -debt;
}

export function chooseOrder(
  { view, seat, actions, chance }: BotTurn<DuelView, DuelAction>,
  { wary, rash }: Temper,
) {
  const train = (kind: SoldierKind, target: Seat) =>
    actions.find((action) => action.soldier === kind.id && action.target === target);
  const enemies = standing(view.castles).filter((castle) => castle !== seat);
  const [enemy] = enemies.sort((a, b) => healthOf(view, a) - healthOf(view, b));
  const [raider] = view.rules.kinds;
  if (!actions.length || enemy === undefined || !raider) return undefined;
  const giant = giantOf(view);
  const isDuel = enemies.length === 1;

  const attackers = threats(view, seat);
  const damage = attackers.reduce((sum, { power }) => sum + power, 0);
  const onlyGiants = attackers.every(({ power }) => power === giant.power);
  const bearsIt = isDuel && damage > 0 && onlyGiants && damage < healthOf(view, seat);
  // Anything sent now would meet the giant that it means to let in.
  if (bearsIt && winsByBearing(view, seat, enemy)) return undefined;
  let health = healthOf(view, seat);
  for (const attacker of attackers) {
    // Against a stream of small soldiers, the coins are better saved for a giant.
    const answer = answerTo(view, seat, attacker, health, wary && attackers.length === 1);
    if (answer) return train(answer, attacker.from);
    health -= attacker.power;
  }

  const cannotBeStopped = coinsIn(view, enemy, marchOf(view, giant)) < giant.cost;
  const feedsEnemy = wary && isDuel && !cannotBeStopped && winsByBearing(view, enemy, seat);
  const raids = rash || (chance.below(RAID_ODDS) === 0 && isWorthRaiding(view, seat, enemy, raider));
  return (feedsEnemy ? undefined : train(giant, enemy)) ?? (raids ? train(raider, enemy) : undefined);
}
