import { type AnyEvent, type ClassicEngine, copyData, type Seat } from '@manyhands/core';
import { settle } from '../state.ts';
import type { DuelEvents, DuelRules, DuelView, SoldierKind } from '../types.ts';
import { readStatus, type SideStatus } from './status.ts';
import { TEAMS } from './teams.ts';
import { glide, isStanding, lineUp, type Tracked } from './tracking.ts';

interface Side {
  readonly seat: Seat;
  health: number;
  hitAt: number | null;
  spent: number;
  army: Tracked[];
}

export interface Observer {
  /** What has happened since this list was last emptied. */
  readonly events: AnyEvent<DuelEvents>[];
  look(time: number): void;
  teach(seat: Seat, kind: SoldierKind): boolean;
  view(): DuelView;
}

/**
 * Works out a duel's view and events from `get_status` alone, since `add_event` is optional
 * and the contract says nothing of coins.
 */
export function observe(
  engine: ClassicEngine & { get_coins?(team: string): unknown },
  given: DuelRules,
): Observer {
  const opening = readStatus(engine);
  const rules = { ...given, health: Math.max(opening[0].health, opening[1].health) || given.health };
  const side = (seat: 0 | 1): Side => ({
    seat,
    health: opening[seat].health,
    hitAt: null,
    spent: 0,
    army: [],
  });
  const [first, second] = [side(0), side(1)];
  const events: AnyEvent<DuelEvents>[] = [];
  let time = 0;
  let trained = 0;
  /** An engine that is still being written may move nobody, and must not look as if it did. */
  let hasMoved = false;

  const earned = () => Math.floor(time / 1000) * rules.income;

  function coins({ seat, spent }: Side): number {
    const told = engine.get_coins?.(TEAMS[seat] ?? '');
    return typeof told === 'number' && Number.isFinite(told) ? told : settle(earned() - spent);
  }

  function recruit({ seat }: Side, power: number, distance: number, ordered?: SoldierKind): Tracked {
    const { id: kind = '', speed = 1 } = ordered ?? rules.kinds.find((known) => known.power === power) ?? {};
    const soldier = {
      id: ++trained,
      kind,
      power,
      speed,
      from: seat,
      to: 1 - seat,
      trainedAt: time,
      distance,
    };
    events.push(['soldier trained', { ...soldier }]);
    return { soldier, reported: distance, reportedAt: time };
  }

  function follow(own: Side, enemy: Side, listed: SideStatus['soldiers'], enemyHealth: number) {
    const matches = lineUp(own.army, listed);
    const stayed = new Set(matches);
    // Of those who left, the foremost account for what the enemy's castle lost. The others died.
    for (const { soldier } of own.army.filter((tracked) => !stayed.has(tracked))) {
      const damage = Math.min(soldier.power, settle(enemy.health - enemyHealth));
      if (damage > 0) {
        enemy.health -= damage;
        enemy.hitAt = time;
        events.push(['castle hit', enemy.seat, damage, { ...soldier, distance: rules.distance }]);
      } else events.push(['soldier died', soldier]);
    }
    enemy.health = enemyHealth;

    own.army = listed.map(({ power, distance }, index) => {
      const tracked = matches[index] ?? recruit(own, power, distance);
      hasMoved ||= distance !== tracked.reported;
      return distance === tracked.reported ? tracked : { ...tracked, reported: distance, reportedAt: time };
    });
  }

  function move(own: Side, enemy: Side, elapsed: number) {
    const enemyFront = enemy.army.reduce((front, { soldier }) => Math.max(front, soldier.distance), 0);
    for (const tracked of own.army) {
      if (hasMoved && !isStanding(tracked, time)) glide(tracked, time, elapsed, rules.distance - enemyFront);
      else tracked.soldier = { ...tracked.soldier, distance: tracked.reported };
    }
  }

  function look(now: number) {
    if (!first.health || !second.health) return;
    const elapsed = now - time;
    time = now;
    const status = readStatus(engine);
    follow(first, second, status[0].soldiers, status[1].health);
    follow(second, first, status[1].soldiers, status[0].health);
    move(first, second, elapsed);
    move(second, first, elapsed);

    const fallen = [first, second].filter(({ health }) => !health);
    for (const { seat } of fallen) events.push(['castle fell', seat]);
    if (fallen.length) events.push(['game over', [first, second].find(({ health }) => health)?.seat ?? null]);
  }

  return {
    events,
    look,
    teach(seat, kind) {
      const own = seat ? second : first;
      const answer = engine.teach(TEAMS[seat] ?? '', kind.id);
      const added = readStatus(engine)[seat]?.soldiers[own.army.length];
      if (added) own.army.push(recruit(own, added.power, added.distance, kind));
      else if (!answer) return false;
      // An engine that is more generous than the rules has not left the castle in debt.
      own.spent = Math.min(own.spent + kind.cost, earned());
      return true;
    },
    view: () => ({
      time,
      rules: copyData(rules),
      castles: [first, second].map((own) => ({ health: own.health, coins: coins(own), hitAt: own.hitAt })),
      soldiers: [...first.army, ...second.army]
        .map(({ soldier }) => ({ ...soldier }))
        .sort((a, b) => a.id - b.id),
    }),
  };
}
