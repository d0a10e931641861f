import type { Game } from '@manyhands/core';
import type { IslandAction } from './actions.ts';
import { layOut } from './board.ts';
import type { IslandEvents } from './events.ts';
import type { IslandOptions } from './options.ts';
import { readOptions } from './read-options.ts';
import { apply } from './rules/apply.ts';
import { points } from './rules/awards.ts';
import { check } from './rules/check.ts';
import { guess } from './rules/guessing.ts';
import { anyAction, awaited, due, listActions } from './rules/listing.ts';
import { showsSecret } from './rules/showing.ts';
import { copyState, createState, type IslandState } from './rules/state.ts';
import { view } from './rules/viewing.ts';
import type { IslandView } from './view.ts';

type Contract = Game<IslandState, IslandAction, IslandView, IslandEvents, IslandOptions>;

export type IslandGame = Contract &
  Required<Pick<Contract, 'check' | 'view' | 'guess' | 'copy' | 'hasSecrets' | 'showsSecret'>>;

export const island: IslandGame = {
  id: 'island',
  version: 1,
  players: [3, 4, 2],
  credit: { package: '@manyhands/game-island' },

  setup({ players, options, chance }) {
    const { ruleSet, rules, board, first } = readOptions(options, players);
    const layout = layOut(board, rules, chance);
    return createState(
      { ruleSet, rules, players, first: first === 'random' ? chance.below(players) : first },
      layout,
    );
  },
  due,
  awaited,
  actions: listActions,
  anyAction,
  check,
  apply,
  view,
  hasSecrets: (state) => state.rules.hands === 'hidden',
  showsSecret,
  outcome: (state) => (state.phase === 'over' ? { winners: [state.winner] } : undefined),
  guess,
  progress: points,
  copy: copyState,
};
