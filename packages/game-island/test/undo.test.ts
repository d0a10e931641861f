import { createMatch, manualClock, seededChance } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { expect, test } from 'vitest';

/** All that a seat is told by an action in a state: its events, its view and what it may do next. */
function told(state, seat, action) {
  const match = createMatch({ ...island, setup: () => state }, { players: 4, seed: 1 });
  const events = [];
  match.events(seat).onAny((...event) => events.push(event));
  match.act(seat, action);
  return { events, view: match.view(seat), actions: match.actions(seat), outcome: match.outcome() };
}

test.each(['house', 'standard'])(
  'under %s rules, what can be undone is undone whole and taught nothing',
  (rules) => {
    const undone = new Set();
    const kept = new Set();
    for (const seed of [1, 2]) {
      const match = createMatch(island, { players: 4, options: { rules }, seed, clock: manualClock() });
      const chance = seededChance(seed);
      while (!match.outcome()) {
        const [seat] = match.due();
        const view = match.view(seat);
        const action = greedy.choose({ seat, view, actions: match.actions(seat), chance });
        match.act(seat, action);
        if (!match.canUndo(seat)) {
          if (!match.outcome()) kept.add(action.type);
          continue;
        }
        undone.add(action.type);
        // The next player may win on hidden points as their turn begins, and then there is no undoing.
        const [one, other] = [0, 1].map(() => told(island.guess(view, seat, chance), seat, action));
        if (!one.outcome && !other.outcome) expect(one).toEqual(other);
        match.undo(seat);
        expect(match.view(seat)).toEqual(view);
        match.act(seat, action);
      }
    }
    expect([...undone]).toEqual(expect.arrayContaining(['road', 'settlement', 'city', 'bankTrade', 'end']));
    const final = rules === 'house' ? ['roll', 'buy'] : ['roll', 'buy', 'knight', 'monopoly', 'discard'];
    expect(final.filter((type) => undone.has(type))).toEqual([]);
    expect([...kept]).toEqual(expect.arrayContaining(['roll', 'buy']));
  },
);
