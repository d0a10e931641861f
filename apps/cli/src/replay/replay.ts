import { readFileSync, statSync } from 'node:fs';
import { createTranslator, ReplayError } from '@manyhands/core';
import { InputError, type Wording } from '@manyhands/languages';
import { terminalRenderer } from '@manyhands/renderer-terminal';
import { MOST_REPLAY_BYTES, readReplay, shareable } from '@manyhands/replays';
import { ownGame } from '../games.ts';
import { phrase, say, tell } from '../language.ts';
import { messages } from '../messages/index.ts';
import { servePages } from '../pages.ts';
import { builtInPlayables, type Playable, playableOf } from '../play/games.ts';
import { host } from '../play/play.ts';
import { type Opened, openSave, usualFile, whyNot } from '../play/saves.ts';
import { printable } from '../play/seats.ts';
import { type Branch, watch } from './watch.ts';

export interface ReplayFlags {
  language: string;
  plain?: boolean;
  browser?: boolean;
  game?: string;
}

function open(file: string, games: Playable[]) {
  const refuse = (why: Wording) =>
    new InputError(phrase('replay.refused', { file: printable(file), why: printable(tell(why)) }));
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw refuse(phrase('save.no-file'));
  if (stats.isDirectory()) throw refuse(phrase('replay.folder'));
  if (!stats.isFile() || stats.size > MOST_REPLAY_BYTES) throw refuse(phrase('replay.too-big'));
  try {
    return readReplay(new TextDecoder().decode(readFileSync(file)), games);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw refuse(
      error instanceof ReplayError ? whyNot(error) : phrase('save.unreadable', { code: `${code}` }),
    );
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
    throw new InputError(phrase('own.no-presenter', { path }));
  return playableOf(description);
}

export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  const games = flags.game === undefined ? await builtInPlayables() : [await ownPlayable(flags.game)];
  const { entry: playable, replay: saved } = open(file, games);
  if (flags.browser) {
    const shown = shareable(playable.game, saved);
    if (!shown) {
      throw new InputError(phrase('replay.secrets', { file: printable(file) }));
    }
    const url = await servePages({
      port: 0,
      before: (request, response, next) =>
        request.url === '/match.json' ? response.end(JSON.stringify(shown)) : next(),
    });
    return console.log(say('replay.open', { url: new URL('replay.html?src=match.json', url).href }));
  }

  const terminal = terminalRenderer({ plain: flags.plain });
  try {
    const chosen = await watch(terminal, playable, saved, flags.language);
    if (!chosen) return;
    const resumed = chosen === 'resume' ? openSave(file, [playable]) : newGame(playable, chosen);
    const translate = createTranslator(flags.language, messages, playable.presenter.messages);
    await host(terminal, { playable, sitters: resumed.sitters, resumed, flags, say: translate });
  } finally {
    terminal.close();
  }
}
