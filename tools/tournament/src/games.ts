import type { GameDescription } from '@manyhands/core';
import { builtInIds, loadBuiltIn } from '@manyhands/games';
import { InputError, type Wording } from '@manyhands/languages';
import { describeGames } from '@manyhands/package-format';
import { phrase } from './phrase.ts';

export function choose<Choice>(what: Wording, given: Choice, choices: readonly Choice[]): void {
  if (choices.includes(given)) return;
  throw new InputError(
    phrase('choose.unknown', {
      what,
      given: `${given}`,
      fix:
        choices.length > 0 ? phrase('choose.from', { choices: choices.join(', ') }) : phrase('choose.none'),
    }),
  );
}

/** Each thread loads the game for itself, by a built-in game's id or a module's address. Its rules run outside the sandbox. */
export async function openTrusted(where: string, others: readonly string[] = []): Promise<GameDescription> {
  const found = where.startsWith('file:')
    ? describeGames([await import(where)])[0]
    : await loadBuiltIn(where);
  if (!found) choose(phrase('choose.game'), where, [...builtInIds, ...others]);
  return found as GameDescription;
}
