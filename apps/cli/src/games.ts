// From the words on a command line to a game's description.

import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyBot, GameDescription } from '@manyhands/core';
import { builtInIds, loadBuiltIn } from '@manyhands/games';
import { InputError, type Wording } from '@manyhands/languages';
import { describeGames, findPlugins, gameEntriesOf, targetOf, withGroups } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';
import { phrase, say } from './language.ts';

function filesOf(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const manifest = hasManifest(path) ? readManifest(path) : {};
  return gameEntriesOf(manifest).map((entry) => {
    const target = join(path, targetOf(manifest, entry) ?? entry);
    if (!existsSync(target)) throw new InputError(phrase('own.not-built', { file: target, path }));
    return target;
  });
}

/** A student's own code, from a package's folder or one file. It runs with the rights of whoever named it. */
async function importOwn(path: string): Promise<Record<string, unknown>[]> {
  try {
    return await Promise.all(filesOf(path).map((file) => import(pathToFileURL(resolve(file)).href)));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(phrase('own.not-loaded', { path, reason: `${error}` }));
  }
}

/** The default export, or else the only one. */
function theOne<Value>(
  found: { name: string; value: Value }[],
  [main]: Record<string, unknown>[],
  path: string,
  what: Wording,
): Value {
  const chosen = found.length === 1 ? found[0] : found.find(({ value }) => value === main?.default);
  if (chosen) return chosen.value;
  if (found.length === 0) throw new InputError(phrase('own.none', { path, what }));
  throw new InputError(
    phrase('own.several', { path, found: found.map(({ name }) => name).join(say('own.and')) }),
  );
}

export async function ownGame(path: string): Promise<GameDescription> {
  const modules = await importOwn(path);
  const found = findPlugins('game', withGroups(modules));
  const game = theOne(found, modules, path, phrase('own.game'));
  if (!Array.isArray(game.players)) throw new InputError(phrase('own.no-players', { path }));
  return describeGames(modules).find((description) => description.game === game) as GameDescription;
}

export async function ownBot(path: string): Promise<AnyBot> {
  const modules = await importOwn(path);
  return theOne(findPlugins('bot', modules), modules, path, phrase('own.bot'));
}

/** A built-in game by its id, or a folder. To mean a folder that has such a name, write `./name`. */
export async function findGame(typed: string): Promise<GameDescription> {
  const builtIn = await loadBuiltIn(typed);
  if (builtIn || existsSync(typed)) return builtIn ?? ownGame(typed);
  throw new InputError(phrase('game.unknown', { typed, ids: builtInIds.join(', ') }));
}

/** Refuses a flag's value that the game does not offer. */
export function checkChoice(
  { game }: GameDescription,
  flag: string,
  typed: string | undefined,
  offered: readonly string[] = [],
) {
  if (typed === undefined || offered.includes(typed)) return;
  throw new InputError(
    offered.length > 0
      ? phrase('game.no-choice', { flag, id: game.id, typed, offered: offered.join(', ') })
      : phrase('game.no-flag', { id: game.id, flag }),
  );
}
