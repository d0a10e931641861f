// Compares one status with what the rules say by that time.
import { type Finding, finding } from '../finding.ts';
import { damageTo, type Fate, ROUNDING, type Tolerance, walked } from './model.ts';
import type { Rules } from './rules.ts';
import { otherTeam, TEAMS, type Team } from './script.ts';
import type { Side, Status } from './status.ts';

export interface Moment {
  readonly rules: Rules;
  readonly time: number;
  readonly fates: readonly Fate[];
  readonly allowed: Tolerance;
  /** What each castle began with, even if that was wrong. */
  readonly opening: Record<Team, number>;
}

type Soldiers = NonNullable<Side['soldiers']>;

const round = (value: number) => Math.round(value * 100) / 100;

/** Those trained last are the last to go, so the listed soldiers must be the latest ones. */
function judgeListed(
  team: Team,
  listed: Soldiers,
  { rules, time, fates, allowed }: Moment,
): Finding | undefined {
  const trained = fates.filter((fate) => fate.team === team);
  const expected = listed.length > 0 ? trained.slice(-listed.length) : [];
  const powers = (list: readonly { power: number }[]) => list.map(({ power }) => power);
  if (
    `${powers(listed)}` !== `${powers(expected)}` &&
    `${powers(listed).sort()}` === `${powers(expected).sort()}`
  ) {
    return finding('soldier-order');
  }
  for (const [index, { power, distance }] of listed.entries()) {
    const fate = expected[index] as Fate;
    const age = time - fate.at;
    if (power !== fate.power) {
      const numbers = { got: power, want: fate.power };
      if (age === 0)
        return finding(power === 0 && distance === fate.power ? 'pair-swapped' : 'wrong-power', numbers);
      const hasFought = fate.winsAt !== undefined && allowed.may({ ...fate, endsAt: fate.winsAt }, time);
      return hasFought
        ? finding('power-lost', numbers)
        : trained.some((one) => allowed.may(one, time))
          ? finding('wrong-soldier-gone')
          : finding('wrong-power', numbers);
    }
    const isNear = (value: number) => Math.abs(value - walked(fate, time)) <= allowed.slack(fate, time);
    // A soldier that is about to go may be shown where it stopped.
    if (isNear(distance) || (allowed.may(fate, time) && distance > 0)) continue;
    const isAhead = (one: Fate) => Math.abs(distance - walked(one, time)) <= allowed.slack(one, time);
    // It stands where one that should have gone would be by now.
    if (trained.some((one) => !expected.includes(one) && allowed.may(one, time) && isAhead(one)))
      return finding('wrong-soldier-gone');
    const numbers = { got: round(distance), want: round(walked(fate, time)) };
    if (team === 'second' && (isNear(rules.distance - distance) || (age === 0 && distance > 0)))
      return finding('distance-origin', numbers);
    return distance === 0
      ? finding('never-move', { seconds: round(age / 1000), speed: fate.speed })
      : finding('wrong-distance', { ...numbers, speed: fate.speed });
  }
}

function judgeSoldiers(team: Team, status: Status, moment: Moment): Finding | undefined {
  const { time, fates, allowed, opening } = moment;
  const listed = status[team].soldiers;
  if (!listed) return;
  const trained = fates.filter((fate) => fate.team === team);
  const gone = trained.length - listed.length;
  if (gone < 0) return finding('soldier-unordered', { team });

  const vanished = trained.slice(0, gone).find((fate) => !allowed.may(fate, time));
  if (vanished) {
    if (trained.at(-1)?.at === time) return finding('soldier-not-listed', { team });
    const hasFought =
      vanished.winsAt !== undefined && allowed.may({ ...vanished, endsAt: vanished.winsAt }, time);
    return finding(hasFought ? 'winner-dies' : 'gone-early', { team });
  }
  const wrong = judgeListed(team, listed, moment);
  const overdue = trained.slice(gone).find((fate) => allowed.must(fate, time));
  if (wrong || !overdue) return wrong;

  const { soldiers: enemies, health } = status[otherTeam(team)];
  const { killer } = overdue;
  if (!killer) {
    const before = damageTo(otherTeam(team), fates, (fate) => trained.indexOf(fate) < gone);
    const hasHit = health !== undefined && health < opening[otherTeam(team)] - before;
    return finding(hasHit ? 'stays-after-arrival' : gone > 0 ? 'arrival-skipped' : 'never-arrive');
  }
  const opponents = fates.filter((fate) => fate.team !== team);
  const isKillerGone = enemies && opponents.indexOf(killer) < opponents.length - enemies.length;
  if (killer.power === overdue.power && (isKillerGone || gone > 0)) return finding('equals-survive');
  if (isKillerGone && !allowed.may(killer, time)) return finding('winner-dies', { team: killer.team });
  return finding(gone > 0 ? 'fight-skipped' : killer.power === overdue.power ? 'equals-pass' : 'never-meet');
}

export function judgeHealth(
  team: Team,
  status: Status,
  { time, fates, allowed, opening }: Moment,
): Finding | undefined {
  const got = status[team].health;
  if (got === undefined) return;
  const left = (hasEnded: Tolerance['may']) =>
    Math.max(opening[team] - damageTo(team, fates, (fate) => hasEnded(fate, time)), 0);
  if (got >= left(allowed.may) - ROUNDING && got <= left(allowed.must) + ROUNDING) return;
  if (got < 0 && left(allowed.may) === 0) return finding('health-negative', { got });
  return finding('wrong-damage', { team, got: round(got), want: left((fate) => fate.endsAt <= time) });
}

export function judgeField(status: Status, moment: Moment): Finding | undefined {
  const [first, second] = TEAMS.map((team) => judgeSoldiers(team, status, moment));
  return first ?? second ?? judgeHealth('first', status, moment) ?? judgeHealth('second', status, moment);
}
