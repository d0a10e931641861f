import { copyData, type Game } from '@manyhands/core';
import { advance, nextEvent } from './battle.ts';
import { type DuelOptions, readOptions } from './options.ts';
import { coinsOf, type DuelState, nextStanding, placed, settle, standing } from './state.ts';
import type { DuelAction, DuelEvents, DuelView } from './types.ts';

const kindOf = (state: DuelState, id: unknown) => state.rules.kinds.find((kind) => kind.id === id);

export const duel: Game<DuelState, DuelAction, DuelView, DuelEvents, DuelOptions> = {
  id: 'duel',
  version: 1,
  players: [2, 3, 4],
  credit: { package: '@manyhands/game-duel' },

  setup({ players, options }) {
    const rules = readOptions(options);
    const castles = Array.from({ length: players }, () => ({ health: rules.health, spent: 0, hitAt: null }));
    return { time: 0, rules, castles, columns: [], trained: 0 };
  },

  due: (state) => standing(state.castles),

  actions(state, seat) {
    const targets = standing(state.castles).filter((other) => other !== seat);
    return state.rules.kinds
      .filter(({ cost }) => cost <= coinsOf(state, seat))
      .flatMap(({ id }) => targets.map((target) => ({ soldier: id, target })));
  },

  check(state, seat, action) {
    const { soldier, target = nextStanding(state.castles, seat) } = (action ?? {}) as Partial<DuelAction>;
    const kind = kindOf(state, soldier);
    if (!kind) return { code: 'unknown-soldier' };
    if (target === seat || !standing(state.castles).includes(target)) return { code: 'no-such-target' };
    const missing = settle(kind.cost - coinsOf(state, seat));
    if (missing > 0) return { code: 'too-few-coins', params: { count: missing } };
  },

  apply(state, seat, { soldier, target = nextStanding(state.castles, seat) }, { emit }) {
    const kind = kindOf(state, soldier);
    const castle = state.castles[seat];
    if (!kind || !castle) return;
    castle.spent = settle(castle.spent + kind.cost);

    const { power, speed } = kind;
    const id = ++state.trained;
    const recruit = { id, kind: soldier, power, speed, from: seat, to: target, trainedAt: state.time };
    const column = state.columns.find(
      ([ahead]) => ahead.from === seat && ahead.to === target && ahead.speed === speed,
    );
    if (column) column.push(recruit);
    else state.columns.push([recruit]);
    emit('soldier trained', placed(recruit, state.time));
  },

  realTime: { advance, nextEvent },

  view: (state) => ({
    time: state.time,
    rules: copyData(state.rules),
    castles: state.castles.map(({ health, hitAt }, seat) => ({ health, coins: coinsOf(state, seat), hitAt })),
    soldiers: state.columns
      .flat()
      .sort((a, b) => a.id - b.id)
      .map((soldier) => placed(soldier, state.time)),
  }),

  hasSecrets: () => false,

  /** Nothing is hidden, so the guess is exact. */
  guess({ time, rules, castles, soldiers }) {
    const columns = new Map<string, DuelState['columns'][number]>();
    for (const { distance: _, ...soldier } of soldiers) {
      const key = `${soldier.from} ${soldier.to} ${soldier.speed}`;
      if (!columns.get(key)?.push(soldier)) columns.set(key, [soldier]);
    }
    const earned = Math.floor(time / 1000) * rules.income;
    return {
      time,
      rules: copyData(rules),
      castles: castles.map(({ health, coins, hitAt }) => ({ health, spent: settle(earned - coins), hitAt })),
      columns: [...columns.values()],
      trained: soldiers.at(-1)?.id ?? 0,
    };
  },

  outcome(state) {
    const winners = standing(state.castles);
    return winners.length < 2 ? { winners } : undefined;
  },
};
