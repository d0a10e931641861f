import { botsByName } from '@manyhands/arena';
import { type AnyBot, type GameDescription, type PresentedGame, withPresenter } from '@manyhands/core';
import { loadAllBuiltIn } from '@manyhands/games';

/** A game with its presenter for the terminal, and its bots under the names that players type. */
export type Playable = PresentedGame & { readonly bots: Readonly<Record<string, AnyBot>> };

export const playableOf = async (description: GameDescription): Promise<Playable> => ({
  ...(await withPresenter(description, 'text')),
  bots: botsByName(description),
});

export const builtInPlayables = async (): Promise<Playable[]> =>
  Promise.all((await loadAllBuiltIn()).map(playableOf));
