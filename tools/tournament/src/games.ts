import type { GameDescription } from '@manyhands/core';
import { builtInIds, loadBuiltIn } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { describeGames } from '@manyhands/package-format';

export function choose<Choice>(what: string, given: Choice, choices: readonly Choice[]): void {
  if (choices.includes(given)) return;
  throw new InputError(
    `There is no ${what} "${given}". ${choices.length > 0 ? `Choose from: ${choices.join(', ')}.` : 'Leave it out.'}`,
  );
}

/** Each thread loads the game for itself, by a built-in game's id or a module's address. Its rules run outside the sandbox. */
export async function openGame(where: string): Promise<GameDescription> {
  const found = where.startsWith('file:')
    ? describeGames([await import(where)])[0]
    : await loadBuiltIn(where);
  if (!found) choose('game', where, builtInIds);
  return found as GameDescription;
}
