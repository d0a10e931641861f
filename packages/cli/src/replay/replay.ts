import { readFileSync, statSync } from 'node:fs';
import { createTranslator, ReplayError } from '@manyhands/core';
import { terminalRenderer } from '@manyhands/renderer-terminal';
import { MOST_REPLAY_BYTES, readReplay } from '@manyhands/replays';
import { InputError } from '../errors.ts';
import { servePages } from '../pages.ts';
import { GAMES, type Playable } from '../play/games.ts';
import { messages as playMessages } from '../play/messages.ts';
import { host } from '../play/play.ts';
import { usualFile } from '../play/saves.ts';
import { printable } from '../play/seats.ts';
import { ownGame } from './own-game.ts';
import { watch } from './watch.ts';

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

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const games = flags.game === undefined ? [...GAMES.values()] : [await ownGame(flags.game)];
  const { entry: playable, replay: saved } = open(file, games);
  if (flags.browser) {
    const url = await servePages({
      port: 0,
      before: (request, response, next) =>
        request.url === '/match.json' ? response.end(JSON.stringify(saved)) : next(),
    });
    return console.log(`Open ${new URL('replay.html?src=match.json', url)}\nPress Ctrl-C to stop.`);
  }

  const terminal = terminalRenderer({ plain: flags.plain });
  try {
    const chosen = await watch(terminal, playable, saved, flags.language);
    if (!chosen) return;
    const { save, person } = chosen;
    const sitters = Array.from({ length: save.players }, (_, seat) => ({
      name: save.names?.[seat] || undefined,
      bot: seat === person ? null : 'greedy',
    }));
    // No file has this text, so the new game gets a file of its own and the replay is left as it is.
    const resumed = {
      file: usualFile(playable.game.id.replace(/[^\w-]/g, '-')),
      text: '\0',
      save,
      playable,
      sitters,
    };
    const say = createTranslator(flags.language, playMessages, playable.presenter.messages);
    await host(terminal, { playable, sitters, resumed, flags, say });
  } finally {
    terminal.close();
  }
}
