import type { Bot, Seat } from '@manyhands/core';
import { standing } from './state.ts';
import type { DuelAction, DuelView, Soldier, SoldierKind } from './types.ts';

const credit = { package: '@manyhands/game-duel' };

/** Trains whatever it can afford, now and then, and never looks at the field. */
export const random: Bot<DuelView, DuelAction> = {
  game: 'duel',
  credit,
  choose: ({ actions, chance }) =>
    actions.length && chance.below(8) === 0 ? chance.pick(actions) : undefined,
};

const secondsToArrive = ({ rules }: DuelView, soldier: Soldier) =>
  (rules.distance - soldier.distance) / soldier.speed;

/** The attackers that will get past the soldiers already sent against them, the nearest first. */
function threats(view: DuelView, seat: Seat): Soldier[] {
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

const coinsIn = (view: DuelView, seat: Seat, seconds: number) =>
  (view.castles[seat]?.coins ?? 0) + Math.max(Math.floor(seconds), 0) * view.rules.income;

const BEARABLE_BLOWS = 3;

/** The kind to stop an attacker with, if one can be paid for in time. A stronger one wins and walks on. */
function answerTo(view: DuelView, seat: Seat, attacker: Soldier): SoldierKind | undefined {
  // It is not asked at every instant, so it leaves half a second to spare.
  const budget = coinsIn(view, seat, secondsToArrive(view, attacker) - 0.5);
  const affordable = view.rules.kinds.filter(({ cost }) => cost <= budget);
  const stronger = affordable.find(({ power }) => power > attacker.power);
  // An even trade gains nothing. While the castle can bear the blow, the coins are better saved.
  if (stronger || attacker.power * BEARABLE_BLOWS < (view.castles[seat]?.health ?? 0)) return stronger;
  return affordable.find(({ power }) => power === attacker.power);
}

/**
 * One in how many idle moments it raids. Flawless defence makes the duel an endless draw,
 * so it also takes risks, which a player who watches its coins can punish.
 */
const RAID_ODDS = { safe: 3, risky: 25 };

/** Defends first, saves for its strongest soldier, and raids, mostly when the enemy is too poor to punish that. */
export const greedy: Bot<DuelView, DuelAction> = {
  game: 'duel',
  credit,
  choose({ view, seat, actions, chance }) {
    const train = (kind: SoldierKind, target: Seat) =>
      actions.find((action) => action.soldier === kind.id && action.target === target);

    const unstopped = threats(view, seat);
    for (const attacker of unstopped) {
      const answer = answerTo(view, seat, attacker);
      if (answer) return train(answer, attacker.from);
    }

    const { kinds, distance } = view.rules;
    const health = (castle: Seat) => view.castles[castle]?.health ?? 0;
    const [weakest] = standing(view.castles)
      .filter((castle) => castle !== seat && !unstopped.some(({ from }) => from === castle))
      .sort((a, b) => health(a) - health(b));
    const [cheapest] = kinds;
    if (weakest === undefined || !cheapest) return undefined;

    const strongest = kinds.reduce((best, kind) => (kind.power > best.power ? kind : best));
    const safeToRaid = coinsIn(view, weakest, distance / cheapest.speed) < strongest.cost;
    const raids = chance.below(safeToRaid ? RAID_ODDS.safe : RAID_ODDS.risky) === 0;
    return train(strongest, weakest) ?? (raids ? train(cheapest, weakest) : undefined);
  },
};

/** The hard opponent. So far it plays as `greedy` does. */
export const strong: Bot<DuelView, DuelAction> = { ...greedy };
