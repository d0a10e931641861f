// Moments of the class contract's game, by which its bots are led. The bot template's tests show the same ones.
import { type Bot, seededChance } from '@manyhands/core';
import type { Code } from '../messages/en.ts';

export const DUEL = 'duel';

interface Kind {
  readonly id: string;
  readonly cost: number;
  readonly power: number;
  readonly speed: number;
}

export interface Rules {
  readonly kinds: readonly [small: Kind, giant: Kind];
  readonly health: number;
}

interface Moment {
  readonly coins: number;
  readonly health?: number;
  readonly enemy?: { coins?: number; health?: number };
  readonly ours?: [Kind, distance: number][];
  readonly theirs?: [Kind, distance: number][];
}

const TRIES = 40;

/** The first thing that a bot has yet to learn, under the standard rules. */
export function lessonFor(bot: Bot<unknown, unknown>, rules: Rules): Code | undefined {
  function choices({ coins, health = rules.health, enemy, ours = [], theirs = [] }: Moment) {
    const chance = seededChance(1);
    return Array.from({ length: TRIES }, (_, turn) => {
      const [seat, time] = [turn % 2, 60_000 + turn * 400];
      const castles = [{ health, coins, hitAt: null }];
      castles.splice(1 - seat, 0, { health: rules.health, coins: 0, hitAt: null, ...enemy });
      const soldiers = [...theirs, ...ours].map(([{ id, power, speed }, distance], index) => {
        const from = index < theirs.length ? 1 - seat : seat;
        const trainedAt = time - (distance / speed) * 1000;
        return { id: index + 1, kind: id, power, speed, from, to: 1 - from, trainedAt, distance };
      });
      const actions = rules.kinds.flatMap(({ id, cost }) =>
        cost <= coins ? { soldier: id, target: 1 - seat } : [],
      );
      const view = { time, rules: JSON.parse(JSON.stringify(rules)), castles, soldiers };
      return (bot.choose({ view, seat, actions, chance }) as { soldier?: string } | undefined)?.soldier;
    });
  }
  // A bot may use luck, so it need not choose the same every time.
  const trains = (moment: Moment) => choices(moment).filter(Boolean).length > TRIES * 0.6;
  const waits = (moment: Moment) => choices(moment).filter(Boolean).length < TRIES * 0.4;
  const [small, giant] = rules.kinds;

  if (!choices({ coins: 30 }).some(Boolean)) return 'bot-hoards';
  if (!waits({ coins: 5, enemy: { coins: 5 } }) || !choices({ coins: giant.cost }).includes(giant.id))
    return 'bot-no-giant';
  if (!trains({ coins: 4, health: small.power, theirs: [[small, 4]] })) return 'bot-no-defence';
  if (!waits({ coins: 5, theirs: [[giant, 2]] })) return 'bot-too-weak';
  if (!waits({ coins: 4, health: small.power, theirs: [[small, 3.5]], ours: [[small, 0.5]] }))
    return 'bot-defends-twice';
  if (!trains({ coins: 6, enemy: { health: small.power } })) return 'bot-no-finish';
}
