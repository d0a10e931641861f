import { readFileSync, statSync } from 'node:fs';
import { createTranslator, ReplayError } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { terminalRenderer } from '@manyhands/renderer-terminal';
import { MOST_REPLAY_BYTES, readReplay, shareable } from '@manyhands/replays';
import { ownGame } from '../games.ts';
import { messages as playMessages } from '../messages/index.ts';
import { servePages } from '../pages.ts';
import { builtInPlayables, type Playable, playableOf } from '../play/games.ts';
import { host } from '../play/play.ts';
import { type Opened, openSave, usualFile } from '../play/saves.ts';
import { printable } from '../play/seats.ts';
import { type Branch, watch } from './watch.ts';

export interface ReplayFlags {
  language: string;
  plain?: boolean;
  browser?: boolean;
  game?: string;
}

function open(file: string, games: Playable[]) {
  const refuse = (why: string) => new InputError(`Cannot open ${printable(file)}. ${printable(why)}`);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw refuse('There is no such file.');
  if (stats.isDirectory()) throw refuse('It is a folder. Name one replay file, such as replays/1.json.');
  if (!stats.isFile() || stats.size > MOST_REPLAY_BYTES) throw refuse('A replay is a file of at most 5 MB.');
  try {
    return readReplay(new TextDecoder().decode(readFileSync(file)), games);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw refuse(error instanceof ReplayError ? error.message : `It cannot be read (${code}).`);
  }
}

function newGame(playable: Playable, { save, person }: Branch): Opened {
  const sitters = Array.from({ length: save.players }, (_, seat) => ({
    name: save.names?.[seat] || undefined,
    bot: seat === person ? null : 'greedy',
  }));
  // No file has this text, so the new game gets a file of its own and the replay is left as it is.
  return { file: usualFile(playable.game.id), text: '\0', save, playable, sitters };
}

async function ownPlayable(path: string): Promise<Playable> {
  const description = await ownGame(path);
  if (!description.presenter && !description.loadPresenter)
    throw new InputError(`${path} exports no presenter.`);
  return playableOf(description);
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const games = flags.game === undefined ? await builtInPlayables() : [await ownPlayable(flags.game)];
  const { entry: playable, replay: saved } = open(file, games);
  if (flags.browser) {
    const shown = shareable(playable.game, saved);
    if (!shown) {
      throw new InputError(
        `${printable(file)} is an unfinished match with secrets, which a page would be sent. Leave out --browser to watch it here.`,
      );
    }
    const url = await servePages({
      port: 0,
      before: (request, response, next) =>
        request.url === '/match.json' ? response.end(JSON.stringify(shown)) : next(),
    });
    return console.log(`Open ${new URL('replay.html?src=match.json', url)}\nPress Ctrl-C to stop.`);
  }

  const terminal = terminalRenderer({ plain: flags.plain });
  try {
    const chosen = await watch(terminal, playable, saved, flags.language);
    if (!chosen) return;
    const resumed = chosen === 'resume' ? openSave(file, [playable]) : newGame(playable, chosen);
    const say = createTranslator(flags.language, playMessages, playable.presenter.messages);
    await host(terminal, { playable, sitters: resumed.sitters, resumed, flags, say });
  } finally {
    terminal.close();
  }
}
