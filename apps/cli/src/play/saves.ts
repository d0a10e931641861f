// Saved games: a replay, with one more field that says who is a bot.

import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Replay, ReplayError } from '@manyhands/core';
import { InputError, type Wording } from '@manyhands/languages';
import { phrase, tell } from '../language.ts';
import type { Playable } from './games.ts';
import { LONGEST_NAME, lengthOf, printable, type Sitter } from './seats.ts';

export interface Save extends Replay {
  /** By seat: the kind of bot, or `null` for a person. Without it, all are people. */
  bots?: (string | null)[];
}

/** A long board game takes about 30 kB. */
const MOST_BYTES = 5_000_000;

export const refuseSave = (file: string, why: Wording) =>
  new InputError(phrase('save.refused', { file: printable(file), why: printable(tell(why)) }));

/** A replay's own message is English, so other languages quote it. */
export const whyNot = ({ code, message }: ReplayError): Wording => phrase(`replay.${code}`, { message });

export function readText(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MOST_BYTES) throw refuseSave(file, phrase('save.too-big'));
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
    if (error instanceof SyntaxError) throw refuseSave(file, phrase('save.damaged'));
    const { code } = error as NodeJS.ErrnoException;
    throw refuseSave(
      file,
      code === 'ENOENT' ? phrase('save.no-file') : phrase('save.unreadable', { code: `${code}` }),
    );
  }
  if (save && save.format > 1) throw refuseSave(file, phrase('save.newer'));
  const playable = games.find(({ game }) => game.id === save?.game?.id);
  if (!save || !playable)
    throw refuseSave(
      file,
      phrase('save.unknown-game', { games: games.map(({ game }) => game.id).join(', ') }),
    );
  if (save.game.version > playable.game.version) throw refuseSave(file, phrase('save.newer'));

  const { players, names = [], bots = [] } = save;
  const isName = (name: unknown) => typeof name === 'string' && lengthOf(name) <= 2 * LONGEST_NAME;
  const listed =
    Array.isArray(bots) && [0, players].includes(bots.length) && Array.isArray(names) && names.every(isName);
  if (!playable.game.players.includes(players) || !listed) throw refuseSave(file, phrase('save.bad-players'));
  const stranger = bots.findIndex(
    (bot) => bot !== null && !(typeof bot === 'string' && Object.hasOwn(playable.bots, bot)),
  );
  if (stranger >= 0) {
    const known = Object.keys(playable.bots).join(', ');
    throw refuseSave(file, phrase('save.unknown-bot', { number: stranger + 1, known }));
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
  if (existsSync(file)) throw new InputError(phrase('save.exists', { file }));
  try {
    accessSync(`${dirname(file)}/.`, constants.W_OK);
  } catch {
    throw new InputError(phrase('save.no-folder', { folder: dirname(file) }));
  }
}
