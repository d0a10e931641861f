import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { moveSync, writeTogetherSync, writeWholeSync } from '@manyhands/files';
import { InputError, LANGUAGES } from '@manyhands/languages';
import { phrase } from '../phrase.ts';
import { runTournament } from '../tournament.ts';
import type { Tournament, TournamentSettings } from '../types.ts';
import { toPage } from './page.tsx';

export interface SaveSettings extends TournamentSettings {
  /** The folder to write. It must be new, empty, or hold an earlier tournament, which is replaced. */
  readonly out: string;
  /** A folder of pages with a `replay.html` and a `game.html`, which is copied in. Without it, links lead to the replay files. */
  readonly viewer?: string;
  /** Of `index.html`. */
  readonly language?: string;
}

const RESULTS = 'tournament.json';
const DRAFT = '.replays-';

/** Plays a tournament and writes its table, its results and every replay. An earlier one stays until this one is whole. */
export async function saveTournament(
  folder: string,
  { out, viewer, language = 'en', ...settings }: SaveSettings,
): Promise<Tournament> {
  let draft: string | undefined;
  let packed: object | undefined;
  try {
    const present = existsSync(out) ? readdirSync(out).filter((name) => !name.startsWith('.')) : [];
    if (present.length > 0 && !present.includes(RESULTS)) {
      throw new InputError(phrase('out-taken', { out }));
    }
    const tournament = await runTournament(folder, {
      ...settings,
      onPacked(game) {
        packed = game;
      },
      onGame(game, replay, total) {
        mkdirSync(out, { recursive: true });
        draft ??= mkdtempSync(join(out, DRAFT));
        mkdirSync(join(draft, 'replays'), { recursive: true });
        writeWholeSync(join(draft, 'replays', `${game.number}.json`), JSON.stringify(replay), {
          flush: false,
        });
        settings.onGame?.(game, replay, total);
      },
    });

    const aside = draft as string;
    if (viewer) cpSync(viewer, join(aside, 'viewer'), { recursive: true });
    if (packed) writeWholeSync(join(aside, 'replays', 'game.json'), JSON.stringify(packed));
    const page = packed ? 'game.html?from=../replays/game.json&' : 'replay.html?';
    const linkTo = (game: number) => `${viewer ? `viewer/${page}src=../` : ''}replays/${game}.json`;
    const pages = [...LANGUAGES, 'index'].map((page): [string, string] => [
      join(out, `${page}.html`),
      toPage(tournament, page === 'index' ? language : page, linkTo),
    ]);
    writeTogetherSync([[join(out, RESULTS), `${JSON.stringify(tournament, null, 2)}\n`], ...pages]);
    for (const name of ['replays', 'viewer']) rmSync(join(out, name), { recursive: true, force: true });
    for (const name of readdirSync(aside)) moveSync(join(aside, name), join(out, name));
    return tournament;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError(phrase('not-written', { out, code: `${code}` })) : error;
  } finally {
    if (draft) rmSync(draft, { recursive: true, force: true });
  }
}
