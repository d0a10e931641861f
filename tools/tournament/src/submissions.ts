import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { listSubmissions } from '@manyhands/course/folder';
import { InputError, messageOf } from '@manyhands/languages';
import { listedBy } from '@manyhands/package-format';
import { readManifest } from '@manyhands/package-format/node';
import type { PackedGame } from '@manyhands/packed-games';
import { packGames } from '@manyhands/packed-games/node';
import { choose } from './games.ts';
import { phrase } from './phrase.ts';
import type { TournamentSettings } from './types.ts';

export type Submission = Awaited<ReturnType<typeof listSubmissions>>[number];

export interface Submissions {
  /** In the order of their names. */
  readonly submissions: readonly Submission[];
  /** The folder that each has been written to, by name. */
  readonly dependencies: Readonly<Record<string, string>>;
}

const CODE = /\.([cm]?[jt]sx?|json)$/;

export const isPackage = (game: TournamentSettings['game']): boolean => `${game}`.startsWith('@');

export const gamesIn = ({ submissions }: Submissions): string[] =>
  submissions.filter(({ kind }) => kind === 'game').map(({ name }) => name);

/** Packages import each other, so all that may be needed is laid out in folders for a while. */
export async function withSubmissions<Result>(
  folder: string,
  { game, encoding }: TournamentSettings,
  use: (laidOut: Submissions) => Promise<Result>,
): Promise<Result> {
  const isNamed = (name: string) => `${game}/`.toLowerCase().startsWith(`${name}/`);
  const kinds = ['bot', 'game', ...(isPackage(game) ? ['art', 'renderer'] : [])];
  const submissions = (await listSubmissions(folder, { encoding }))
    .filter(({ kind = '', name }) => kinds.includes(kind) || isNamed(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const temporary = mkdtempSync(join(tmpdir(), 'manyhands-tournament-'));
  try {
    const folders = submissions.map(({ name, files }, index) => {
      const own = join(temporary, `${index}`);
      for (const { path, read } of files.filter((file) => isPackage(game) || CODE.test(file.path))) {
        try {
          mkdirSync(dirname(join(own, path)), { recursive: true });
          writeFileSync(join(own, path), read());
        } catch {
          // A name that this system does not allow. If the file matters, bundling says that it is missing.
        }
      }
      return [name, own];
    });
    return await use({ submissions, dependencies: Object.fromEntries(folders) });
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

/** The game of `@scope/name`, or of `@scope/name/id` if that package has several. */
export async function packedIn(
  { submissions, dependencies }: Submissions,
  typed: string,
): Promise<PackedGame> {
  const [scope = '', short = '', ...id] = typed.split('/');
  const name = `${scope}/${short}`.toLowerCase();
  const names = submissions.filter((one) => one.kind === 'game' || one.name === name).map((one) => one.name);
  choose(phrase('choose.game'), name, names);
  const folder = dependencies[name] as string;
  const { games } = await packGames(folder, { dependencies }).catch((error) => {
    throw error instanceof InputError ? new InputError(messageOf(error).replaceAll(folder, name)) : error;
  });
  const playable = games.filter(({ about }) => !about.hasEngine);
  if (!playable.length) throw new InputError(phrase('no-full-game', { name }));
  const keys = playable.map(({ about }) => about.key);
  const key = [name, ...id].join('/');
  choose(phrase('choose.game'), key, keys);
  return playable[keys.indexOf(key)] as PackedGame;
}

/** Two classmates' games may have one id. Gives the other one's package, if that is the one that a bot lists. */
export async function namesakeFor(
  { submissions, dependencies }: Submissions,
  bot: string,
  { about }: PackedGame,
): Promise<string | undefined> {
  const listed = listedBy(readManifest(dependencies[bot] as string));
  if (about.isApp || listed.includes(about.package)) return undefined;
  for (const { name } of submissions.filter((one) => one.kind === 'game' && listed.includes(one.name))) {
    const packed = await packGames(dependencies[name] as string, { dependencies }).catch(() => undefined);
    if (packed?.games.some((game) => game.about.id === about.id)) return name;
  }
}
