// From the words on a command line to a game's description.

import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AnyBot, GameDescription } from '@manyhands/core';
import { builtInIds, loadBuiltIn } from '@manyhands/games';
import { InputError } from '@manyhands/languages';
import { describeGames, findPlugins, gameEntriesOf, targetOf, withGroups } from '@manyhands/package-format';
import { hasManifest, readManifest } from '@manyhands/package-format/node';

function filesOf(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const manifest = hasManifest(path) ? readManifest(path) : {};
  return gameEntriesOf(manifest).map((entry) => {
    const target = join(path, targetOf(manifest, entry) ?? entry);
    if (!existsSync(target))
      throw new InputError(`${target} is missing. Run "npm run build" in ${path} first.`);
    return target;
  });
}

/** A student's own code, from a package's folder or one file. It runs with the rights of whoever named it. */
async function importOwn(path: string): Promise<Record<string, unknown>[]> {
  try {
    return await Promise.all(filesOf(path).map((file) => import(pathToFileURL(resolve(file)).href)));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${path} cannot be loaded: ${error}`);
  }
}

/** The default export, or else the only one. */
function theOne<Value>(
  found: { name: string; value: Value }[],
  [main]: Record<string, unknown>[],
  path: string,
  what: string,
): Value {
  const chosen = found.length === 1 ? found[0] : found.find(({ value }) => value === main?.default);
  if (chosen) return chosen.value;
  if (found.length === 0) throw new InputError(`${path} exports no ${what}.`);
  throw new InputError(
    `${path} exports ${found.map(({ name }) => name).join(' and ')}. Make one of them the default export.`,
  );
}

export async function ownGame(path: string): Promise<GameDescription> {
  const modules = await importOwn(path);
  const found = findPlugins('game', withGroups(modules));
  const game = theOne(found, modules, path, 'game: an object with setup, due, actions, apply and outcome');
  if (!Array.isArray(game.players))
    throw new InputError(`The game in ${path} needs a list such as players: [2].`);
  return describeGames(modules).find((description) => description.game === game) as GameDescription;
}

export async function ownBot(path: string): Promise<AnyBot> {
  const modules = await importOwn(path);
  return theOne(findPlugins('bot', modules), modules, path, 'bot: an object with a choose function');
}

/** A built-in game by its id, or a folder. To mean a folder that has such a name, write `./name`. */
export async function findGame(typed: string): Promise<GameDescription> {
  const builtIn = await loadBuiltIn(typed);
  if (builtIn || existsSync(typed)) return builtIn ?? ownGame(typed);
  throw new InputError(`There is no game "${typed}". Give ${builtInIds.join(', ')} or a folder.`);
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
      ? `--${flag}: ${game.id} has no "${typed}". Choose from: ${offered.join(', ')}.`
      : `${game.id} has no use for --${flag}. Leave it out.`,
  );
}
