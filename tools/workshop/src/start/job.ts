import { type Contract, withPresenter } from '@manyhands/core';
import { builtInGames, builtInIds } from '@manyhands/games';
import {
  CLASSIC_GAME,
  createApp,
  createFromStarter,
  createPackage,
  type ForGame,
  PACKAGE_SETTINGS,
  type Template,
} from '@manyhands/scaffold';
import { filesIn, PROJECT } from '../tools/mirror.ts';
import type { Start } from './starts.ts';

export interface NewProject extends Start {
  name: string;
  scope: string;
  author: string;
  topic?: string;
  /** A built-in game's id, or a classmate's game. */
  game?: string | ForGame;
  contract?: Contract;
  /** The teacher's, in base64 by path. */
  starter?: Record<string, string>;
  makesGames: boolean;
}

/** The ids of the games that a bot or an art pack can be for, the usual one first. */
export const kitGames = async (_: object) => builtInIds;

/** The files that npm leaves out of a package. */
export const packageSettings = async (_: object): Promise<Record<string, string>> => PACKAGE_SETTINGS;

async function gameFor(game: NewProject['game']): Promise<ForGame | undefined> {
  if (typeof game !== 'string') return game;
  // The usual templates are for that game.
  const builtIn = builtInGames.find(({ id }) => id === game && id !== CLASSIC_GAME.id);
  if (!builtIn) return undefined;
  const { slots } = (await withPresenter((await builtIn.load()).description)).presenter;
  return { id: builtIn.id, package: builtIn.package, spec: '*', slots };
}

/** The files of a new package, as `manyhands new` writes them. It is run on an empty folder. */
export async function start({ template, game, starter = {}, makesGames, ...given }: NewProject) {
  const settings = { ...given, isBare: true };
  if (!template) {
    const files = Object.entries(starter).map(
      ([path, base64]) => [path, Buffer.from(base64, 'base64')] as const,
    );
    const base = given.kind === 'app' && !makesGames ? 'app-own' : undefined;
    await createFromStarter(PROJECT, { ...settings, starter: new Map(files), base });
  } else if (template === 'app-canvas' || template === 'app-presenter') {
    const begun = template === 'app-canvas' ? 'canvas' : 'presenter';
    await createApp(PROJECT, { ...settings, start: begun, title: given.name, picks: {}, mustBeNew: true });
  } else
    await createPackage(PROJECT, { ...settings, template: template as Template, game: await gameFor(game) });
  return filesIn();
}
