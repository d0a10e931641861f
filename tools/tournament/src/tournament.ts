import { randomBytes } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { botsByName, capOf } from '@manyhands/arena';
import { createTranslator, type GameDescription } from '@manyhands/core';
import { InputError } from '@manyhands/languages';
import { openGame } from '@manyhands/packed-games';
import { type Entrant, findEntrants, withPlace } from './entrants.ts';
import { choose, openTrusted } from './games.ts';
import { type Pairing, type Played, runJobs } from './jobs.ts';
import { phrase } from './phrase.ts';
import { harmless } from './report/words.ts';
import { schedule } from './schedule.ts';
import { standingsOf } from './standings.ts';
import { gamesIn, isPackage, packedIn, withSubmissions } from './submissions.ts';
import type { GameRecord, Tournament, TournamentSettings } from './types.ts';

const MOST = { games: 10_000, workers: 64 };
/** Takes the seats for which there are too few bots. */
const FILLER = 'random';

function recordOf(
  { finished, winners, actions, forfeit, broken }: Played,
  number: number,
  seated: Entrant[],
): GameRecord {
  const bots = seated.map(({ player }) => player.name);
  if (!forfeit)
    return {
      number,
      bots,
      result: !finished ? 'unfinished' : winners.length > 0 ? 'won' : 'drawn',
      winners,
      actions,
      broken,
    };
  const { seat, kind, reason, trace } = forfeit;
  return {
    number,
    bots,
    result: 'forfeited',
    winners: bots.length === 2 ? [1 - seat] : [],
    actions,
    forfeit: { seat, kind, reason: withPlace(reason, seated[seat]?.locate, trace) },
  };
}

/** A game's name, by language. */
export async function titleOf({
  presenter,
  loadPresenter,
}: GameDescription): Promise<Record<string, string>> {
  const { messages = {} } = presenter ?? (await loadPresenter?.('pixels')) ?? {};
  const languages = Object.keys(messages).filter((language) => messages[language]?.title);
  return Object.fromEntries(
    languages.map((language) => [language, createTranslator(language, messages)({ key: 'title' })]),
  );
}

/** Plays the bots that a class has published against each other. Throws an `InputError` for what the user must fix. */
export async function runTournament(folder: string, settings: TournamentSettings): Promise<Tournament> {
  const { description, source, entrants, leftOut } = await withSubmissions(
    folder,
    settings,
    async (laidOut) => {
      const named = `${settings.game}`;
      const source = isPackage(named) ? await packedIn(laidOut, named) : named;
      const description =
        typeof source === 'string' ? await openTrusted(source, gamesIn(laidOut)) : await openGame(source);
      const found = await findEntrants(laidOut, description.game.id, source, settings.patienceMs);
      return { description, source, ...found };
    },
  );
  const { game, variants = {} } = description;
  const ruleSets = Object.keys(variants);
  const { count, unit } = capOf(description);
  const { rules = ruleSets[0], games = 40, seed = randomBytes(8).toString('hex'), patienceMs } = settings;
  const { workers = Math.min(availableParallelism(), 8) } = settings;
  const yardsticks = [...new Set(settings.yardsticks)];
  if (rules !== undefined) choose(phrase('choose.rules', { id: game.id }), rules, ruleSets);
  if (settings.players !== undefined)
    choose(phrase('choose.players', { id: game.id }), settings.players, game.players);
  for (const name of yardsticks) choose(phrase('choose.bot'), name, Object.keys(botsByName(description)));
  for (const [name, count] of [
    ['games', games],
    ['workers', workers],
  ] as const) {
    if (!(Number.isInteger(count) && count >= 1 && count <= MOST[name])) {
      throw new InputError(
        phrase('bad-number', { what: phrase(`number-of.${name}`), most: `${MOST[name]}` }),
      );
    }
  }

  entrants.push(...yardsticks.map((kit) => ({ player: { name: `kit:${kit}`, kit } })));
  const players =
    settings.players ?? game.players.find((count) => count <= entrants.length) ?? Math.min(...game.players);
  if (!entrants.length) {
    throw new InputError([
      phrase('no-bots', { id: game.id }),
      ...leftOut.map(({ name, reason }) => [
        '\n',
        phrase('was-left-out', { name: harmless(name), reason: harmless(reason) }),
      ]),
      '\n',
      phrase('add-bots'),
    ]);
  }

  for (let count = 1; entrants.length < players; count++) {
    const name = count > 1 ? `kit:${FILLER} ${count}` : `kit:${FILLER}`;
    if (!entrants.some(({ player }) => player.name === name))
      entrants.push({ player: { name, kit: FILLER } });
  }
  if (typeof source !== 'string') settings.onPacked?.(source);

  const pairings = schedule(entrants.length, players, games, seed);
  const records: GameRecord[] = [];
  const shared = {
    game: source,
    rules,
    contract: settings.contract,
    players: entrants.map(({ player }) => player),
  };
  await runJobs<Played>(shared, pairings, { workers, patienceMs }, (played, index) => {
    const seated = (pairings[index] as Pairing).seats.map((bot) => entrants[bot] as Entrant);
    records[index] = recordOf(played, index + 1, seated);
    settings.onGame?.(records[index], played.replay, pairings.length);
  });
  return {
    format: 1,
    game: game.id,
    title: await titleOf(description),
    rules,
    players,
    seed,
    cap: { count, unit },
    standings: standingsOf(entrants, records),
    leftOut,
    games: records,
  };
}
