// Saved games: a replay, with one more field that says who is a bot.

import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Replay } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import type { Playable } from './games.ts';
import { LONGEST_NAME, lengthOf, printable, type Sitter } from './seats.ts';

export interface Save extends Replay {
  /** By seat: the kind of bot, or `null` for a person. Without it, all are people. */
  bots?: (string | null)[];
}

/** A long board game takes about 30 kB. */
const MOST_BYTES = 5_000_000;

export const refuseSave = (file: string, why: string) =>
  new InputError(`Cannot resume ${printable(file)}. ${printable(why)}`);

export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MOST_BYTES)
    throw refuseSave(file, 'A saved game is a file of at most 5 MB.');
  return new TextDecoder().decode(readFileSync(file));
}

export interface Opened {
  readonly file: string;
  readonly text: string;
  readonly save: Save;
  readonly playable: Playable;
  /** A player with no name is called by their colour. */
  readonly sitters: readonly (Omit<Sitter, 'name'> & { name?: string })[];
}

/** Checks what the replay's own reader does not. */
export function openSave(file: string, games: Playable[]): Opened {
  let text: string;
  let save: Save | null;
  try {
    text = readText(file);
    save = JSON.parse(text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (error instanceof SyntaxError)
      throw refuseSave(file, 'It is damaged, or is not a saved game (JSON in UTF-8). Open another copy.');
    const { code } = error as NodeJS.ErrnoException;
    throw refuseSave(file, code === 'ENOENT' ? 'There is no such file.' : `It cannot be read (${code}).`);
  }
  if (save && save.format > 1) throw refuseSave(file, 'It needs a newer Manyhands.');
  const playable = games.find(({ game }) => game.id === save?.game?.id);
  if (!save || !playable)
    throw refuseSave(file, `It is not a saved game of ${games.map(({ game }) => game.id).join(', ')}.`);
  if (save.game.version > playable.game.version) throw refuseSave(file, 'It needs a newer Manyhands.');

  const { players, names = [], bots = [] } = save;
  const isName = (name: unknown) => typeof name === 'string' && lengthOf(name) <= 2 * LONGEST_NAME;
  const listed =
    Array.isArray(bots) && [0, players].includes(bots.length) && Array.isArray(names) && names.every(isName);
  if (!playable.game.players.includes(players) || !listed)
    throw refuseSave(file, 'Its list of players is damaged. Open another copy.');
  const stranger = bots.findIndex(
    (bot) => bot !== null && !(typeof bot === 'string' && Object.hasOwn(playable.bots, bot)),
  );
  if (stranger >= 0) {
    const known = Object.keys(playable.bots).join(', ');
    throw refuseSave(
      file,
      `Player ${stranger + 1} is a bot that this Manyhands lacks. Under "bots", put one of: ${known}.`,
    );
  }
  const sitters = Array.from({ length: players }, (_, seat) => ({
    name: names[seat] || undefined,
    bot: bots[seat] ?? null,
  }));
  return { file, text, save, playable, sitters };
}

export const usualFile = (game: string): string => `${game.replace(/[^\w-]/g, '-')}-saved.json`;

/** The newest game that was saved in this folder under the usual name, or a numbered one. */
export function newestSave(game: string): string | undefined {
  const savedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const usual = new RegExp(`^${game}-saved(-\\d+)?\\.json$`);
  return readdirSync('.')
    .filter((file) => usual.test(file))
    .sort((a, b) => savedAt(b) - savedAt(a))[0];
}

/** Refuses before the game, and not after it. */
export function checkNewFile(file: string): void {
  if (existsSync(file))
    throw new InputError(`${file} already exists. Go on with it by --resume, or --save under another name.`);
  try {
    accessSync(`${dirname(file)}/.`, constants.W_OK);
  } catch {
    throw new InputError(
      `Cannot save in ${dirname(file)}. Give --save a folder that exists and can be written to.`,
    );
  }
}
