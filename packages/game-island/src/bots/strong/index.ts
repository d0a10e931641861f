import type { BotTurn } from '@manyhands/core';
import type { IslandAction } from '../../actions.ts';
import { points } from '../../rules/awards.ts';
import { guess } from '../../rules/guessing.ts';
import type { IslandView } from '../../view.ts';
import { isWaiting } from '../manners.ts';
import { Judge, WON } from './judge.ts';
import { chooseMove, type Planner, planTurn } from './plan.ts';
import { chooseAnswer, chooseOffer } from './trades.ts';
import learnt from './weights.json';

const WEIGHTS = Float64Array.from(learnt);

/** How many positions it may rate for one choice before it stops looking deeper. */
const STEPS = 3000;
/** A winning line may look poor until its last step, so near the end it keeps many more. */
const WIDTH = { usual: 4, nearEnd: 40 };
/** How many deals of the hidden cards it judges a rival's offer by. */
const GUESSES = 2;

export function chooseStrongly(turn: BotTurn<IslandView, IslandAction>): IslandAction | undefined {
  const { seat, actions, chance } = turn;
  if (actions.length === 1 && actions[0]?.type === 'roll') return actions[0];
  const { view } = turn;
  if (isWaiting(view, seat)) return undefined;
  const planner: Planner = { judge: new Judge(WEIGHTS), chance, width: WIDTH.usual, steps: STEPS };
  const imagine = () => guess(view, seat, chance);

  if (view.offer) {
    if (actions.length === 1) return actions[0];
    const count = view.rules.hands === 'hidden' && seat !== view.current ? GUESSES : 1;
    return chooseAnswer(planner, view, seat, actions, Array.from({ length: count }, imagine));
  }
  const state = imagine();
  if (view.phase !== 'main') return chooseMove(planner, state, seat);
  const isNearEnd = points(state, seat) >= view.rules.pointsToWin - 2;
  const plan = planTurn(isNearEnd ? { ...planner, width: WIDTH.nearEnd } : planner, state);
  return (plan.worth < WON - 1 && chooseOffer(planner, view, state)) || plan.action;
}
