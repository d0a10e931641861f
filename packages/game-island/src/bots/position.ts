import type { ActionOf, IslandAction } from '../actions.ts';
import type { Cards } from '../cards.ts';
import { type Goal, prospects } from './goals.ts';
import { type Amounts, amounts, type Survey } from './survey.ts';

export interface Position extends Survey {
  readonly actions: readonly IslandAction[];
  readonly goals: readonly Goal[];
}

export const listed = <Type extends IslandAction['type']>({ actions }: Position, type: Type) =>
  actions.filter((action): action is ActionOf<Type> => action.type === type);

export const after = (hand: Amounts, give: Cards, get: Cards) =>
  amounts((kind) => hand[kind] - (give[kind] ?? 0) + (get[kind] ?? 0));
export const prospectsAfter = (now: Position, give: Cards, get: Cards) =>
  prospects(now, now.goals, after(now.hand, give, get));
