import { MismatchError, type Replay, type Seat } from '@manyhands/core';
import type { AppConfig, GameEntry } from './config.ts';

/** Stands for the engine in a file that the player opened. No package can have this name. */
export const OWN_FILE = '/file';

export interface SeatSetup {
  name: string;
  /** A level of the game's bots, or empty for a person. */
  bot: string;
}

/** What the menu chooses about a match. */
export interface Setup {
  /** A package's name, `OWN_FILE`, or empty for the game's own rules. */
  engine: string;
  variant: string;
  seats: SeatSetup[];
}

export const usualLevel = ({ bots = {} }: Pick<GameEntry, 'bots'>): string =>
  'normal' in bots ? 'normal' : (Object.keys(bots).at(-1) ?? '');

/** Fits choices to the game, since those from an earlier visit may name bots or engines that are gone. */
export function fitSetup(
  entry: GameEntry,
  wanted: Partial<Setup> = {},
  players = wanted.seats?.length,
): Setup {
  const levels = Object.keys(entry.bots ?? {});
  const variants = Object.keys(entry.variants ?? {});
  const engines = entry.classic ? [OWN_FILE, ...Object.keys(entry.classic.engines ?? {})] : [];
  const engine = engines.find((name) => name === (wanted.engine ?? entry.classic?.first)) ?? '';
  const allowed = playerCounts(entry, engine);

  const seats = Array.from(
    { length: allowed.find((count) => count === players) ?? allowed[0] ?? 0 },
    (_, seat) => {
      const { name = '', bot } = wanted.seats?.[seat] ?? {};
      const usual = seat === 0 ? '' : usualLevel(entry);
      return { name: `${name}`, bot: ['', ...levels].find((level) => level === bot) ?? usual };
    },
  );
  return { engine, seats, variant: variants.find((name) => name === wanted.variant) ?? variants[0] ?? '' };
}

/** Seats the person there, and bots in the other seats, under the replay's rules. */
export function setupToPlayOn(entry: GameEntry, replay: Replay, person: Seat): Setup {
  const seats = Array.from({ length: replay.players }, (_, seat) => ({
    name: replay.names?.[seat] ?? '',
    bot: seat === person ? '' : usualLevel(entry),
  }));
  const options = new Map(Object.entries(replay.options));
  const [variant] =
    Object.entries(entry.variants ?? {}).find(([, given]) =>
      Object.entries(given).every(([key, value]) => options.get(key) === value),
    ) ?? [];
  return fitSetup(entry, { seats, variant, engine: '' });
}

/** The class contract knows two castles only. */
export const playerCounts = (entry: GameEntry, engine: string): readonly number[] =>
  engine ? [2] : entry.game.players;

/** What must hold before even a menu can be drawn. `composeApp` checks the rest. */
export function checkConfig(config: AppConfig, hasWorker: boolean): void {
  const problems: string[] = [];
  if (typeof config?.name !== 'string') problems.push('The config has no name. Add one, as text.');
  if (typeof config?.renderer !== 'function') {
    problems.push(
      'The config needs a renderer function: write renderer: canvasRenderer, without calling it.',
    );
  }
  const games = Array.isArray(config?.games) ? config.games : [];
  if (!games.length) problems.push('The config has no games. Add games: [{ game, presenter }].');
  for (const [index, entry] of games.entries()) {
    for (const bot of Object.values(entry?.bots ?? {})) {
      if (bot?.game && bot.game !== entry.game?.id)
        problems.push(`A bot is for ${bot.game}, but the game is ${entry.game?.id}.`);
    }
    if (!entry?.classic) continue;
    const { table, engines = {}, first } = entry.classic;
    const place = `In game ${index + 1},`;
    if (typeof table !== 'function') problems.push(`${place} classic needs an adapter: table: classicTable.`);
    if (!hasWorker) problems.push(`${place} classic engines need a worker: pass one to startApp.`);
    if (first && !(first in engines))
      problems.push(`${place} the first engine, ${first}, is not among the engines.`);
    for (const [name, load] of Object.entries(engines)) {
      if (typeof load !== 'function') problems.push(`${place} write the engine as () => import('${name}').`);
    }
  }
  if (problems.length) throw new MismatchError(problems);
}
