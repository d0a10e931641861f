// From the words on a command line to a game whose code must not run outside the sandbox.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { connect, layOutPackage, savedToken } from '@manyhands/class-server/student';
import { withPresenter } from '@manyhands/core';
import { builtInGames, builtInIds } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import type { PackedGame } from '@manyhands/packed-games';
import { packGames } from '@manyhands/packed-games/node';
import type { ForGame } from '@manyhands/scaffold';
import { readAccount } from './account.ts';
import { supplyOf } from './away/supply.ts';
import { language, phrase } from './language.ts';
import { askClass, isServerOutOfReach, type Known } from './points/known.ts';

async function packFromFile(name: string, known: Known): Promise<PackedGame> {
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-game-'));
  try {
    const laid = await layOutPackage(scratch, name.toLowerCase(), supplyOf(known));
    if (!laid) throw new InputError(phrase('install.unknown', { name }));
    const { dependencies, folder } = laid;
    const [game] = (await packGames(folder, { language, dependencies, contracts: known.contracts })).games;
    if (game) return game;
    throw new InputError(phrase('game.none-in', { folder: name }));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The game in a package's folder, or one that the class has, by its package's name. */
export async function findPacked(typed: string): Promise<PackedGame> {
  if (existsSync(typed)) {
    const [game] = (await packGames(typed, { language })).games;
    if (game) return game;
    throw new InputError(phrase('game.none-in', { folder: typed }));
  }
  const account = typed.startsWith('@') ? readAccount() : undefined;
  const known = typed.startsWith('@') ? await askClass() : undefined;
  if (known?.file) return packFromFile(typed, known);
  if (isServerOutOfReach()) throw new InputError(phrase('away.no-gallery'));
  if (account) return connect(account.url, savedToken(account.url), language).game(typed);
  throw new InputError(
    typed.startsWith('@')
      ? phrase('game.sign-in', { typed })
      : phrase('game.no-package', { typed, ids: builtInIds.join(', ') }),
  );
}

/** What a bot or an art pack in `folder` needs to know of a game, built in or not. */
export async function gameFor(typed: string, folder: string, isToInstall = true): Promise<ForGame> {
  const builtIn = builtInGames.find(({ id }) => id === typed.toLowerCase());
  if (builtIn) {
    const { slots } = (await withPresenter((await builtIn.load()).description)).presenter;
    return { id: builtIn.id, package: builtIn.package, spec: '*', slots };
  }
  const { about } = await findPacked(typed);
  if (about.isApp && isToInstall) throw new InputError(phrase('game.is-app', { typed, id: about.id }));
  const spec = existsSync(typed)
    ? `file:${relative(resolve(folder), resolve(typed)).replaceAll('\\', '/')}`
    : '*';
  return { id: about.id, package: about.package, spec, slots: about.presenter.slots };
}
