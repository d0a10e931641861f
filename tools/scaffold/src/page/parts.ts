import type { AppConfig, GameEntry } from '@manyhands/app-shell';
import { withGeneralBots } from '@manyhands/arena';
import { type Renderer, withPresenter } from '@manyhands/core';
import { describeGames, exportsOf, findPlugins, type Role } from '@manyhands/package-format';

export interface Previewed {
  name: string;
  role: Role;
  /** What each of the package's entries exports. */
  modules: object[];
  /** Loads it, if it is a three-function engine. */
  engine?: () => Promise<unknown>;
}

const NOTHING_FOUND: Partial<Record<Role, string>> = {
  presenter:
    'An engine exports get_status and teach. A full game exports its rules, with setup and apply, and a presenter, with game and scene.',
  art: 'Export the pack: an object with format, id and pictures.',
  bot: 'Export the bot: an object with a choose function.',
  renderer: 'Export a function that takes an element and gives an object with an open function.',
};

/** An app with the games and the art that these modules export, in front of its own. */
export async function withGames(app: AppConfig, modules: object[]): Promise<AppConfig> {
  const shown = describeGames(modules).filter(({ presenter, loadPresenter }) => presenter || loadPresenter);
  const games = await Promise.all(shown.map((description) => withPresenter(withGeneralBots(description))));
  const kept = app.games.filter(({ game }) => !games.some((other) => other.game.id === game.id));
  const art = [...findPlugins('art', modules).map(({ value }) => value), ...(app.art ?? [])];
  return { ...app, art, games: [...games, ...kept] };
}

/**
 * The kit's own app, with a package's exports in the place of its parts. They are told by their shapes,
 * and loosely, so that the shell can say what a half-finished one lacks.
 */
export function previewConfig(kit: AppConfig, { name, role, modules, engine }: Previewed): AppConfig {
  const packs = findPlugins('art', modules).map(({ value }) => value);
  const bots = findPlugins('bot', modules);
  const games = findPlugins('game', modules).map(({ value }) => value);
  const presenters = findPlugins('presenter', modules).map(({ value }) => value);
  const config = { ...kit, name, art: [...packs, ...(kit.art ?? [])] };
  const kitGames = kit.games.map(({ classic, ...entry }) => entry);
  const nothing = (detail = NOTHING_FOUND[role]) => new Error(`${name} has nothing to show yet. ${detail}`);

  function withBots(entry: GameEntry): GameEntry {
    const own = bots.filter(({ value }) => (value.game ?? entry.game.id) === entry.game.id);
    const named = own.map((bot) => [own.length > 1 ? bot.name : name, bot.value]);
    // The shell starts with the bot named normal, or else with the last.
    const { normal, ...others } = entry.bots ?? {};
    return {
      ...entry,
      bots: { ...others, ...(normal && { 'the game’s own': normal }), ...Object.fromEntries(named) },
    };
  }

  if (engine) {
    const classic = ({ classic }: GameEntry) =>
      classic && { ...classic, engines: { [name]: engine }, first: name };
    return {
      ...config,
      games: kit.games.filter(classic).map((entry) => ({ ...entry, classic: classic(entry) })),
    };
  }
  if (role === 'art') {
    if (packs.length === 0) throw nothing();
    const slots = packs.flatMap(({ pictures, sounds, effects }) =>
      Object.keys({ ...pictures, ...sounds, ...effects }),
    );
    const drawn = kitGames.filter(({ game }) => slots.some((slot) => slot.startsWith(`${game.id}/`)));
    return { ...config, games: drawn.length ? drawn : kitGames };
  }
  if (role === 'bot') {
    if (bots.length === 0) throw nothing();
    const played = kitGames.filter(({ game }) =>
      bots.some(({ value }) => (value.game ?? game.id) === game.id),
    );
    if (played.length === 0)
      throw nothing(
        `"${bots[0]?.value.game}" is not a game of the kit's, or of a package that is installed here. Add it with npm install --save-dev.`,
      );
    return { ...config, games: played.map(withBots) };
  }
  if (role === 'renderer') {
    const exported = modules.flatMap(exportsOf);
    const functions = exported.filter(([, value]) => typeof value === 'function');
    const [, make] = functions.find(([key]) => /render|^default$/i.test(key)) ?? functions[0] ?? [];
    const [, readyMade] = exported.find(([, value]) => (value as Renderer | undefined)?.open) ?? [];
    if (!make && !readyMade) throw nothing();
    return {
      ...config,
      games: kitGames,
      renderer: (readyMade ? () => readyMade : make) as AppConfig['renderer'],
    };
  }

  const ids = new Set([...games.map(({ id }) => id), ...presenters.map(({ game }) => game)]);
  if (ids.size === 0) throw nothing();
  const entries = [...ids].map((id) => {
    const known = kitGames.find(({ game }) => game.id === id);
    const game = games.find((one) => one.id === id) ?? known?.game;
    const presenter = presenters.find((one) => one.game === id) ?? known?.presenter;
    if (!game || !presenter)
      throw nothing(`It exports no ${game ? 'presenter' : 'rules'} for the game "${id}".`);
    const own = findPlugins('description', modules).find(({ value }) => value.game === game)?.value;
    if (own) return { ...own, presenter };
    return withBots({ ...(game === known?.game && known), game, presenter });
  });
  return { ...config, games: entries.map(withGeneralBots) };
}

/** A package's own preview with a classmate's part tried in it. The kit's games are there for a part that is for none of its own. */
export function withGuest(kit: AppConfig, own: AppConfig, guest: Previewed): AppConfig {
  const twinIn = ({ games }: AppConfig, { game }: GameEntry) => games.find((one) => one.game.id === game.id);
  const all = [...own.games, ...kit.games.filter((entry) => !twinIn(own, entry))];
  const classicOf = (entry: GameEntry) => twinIn(guest.engine ? kit : own, entry)?.classic;
  const withClassic = (entry: GameEntry) => ({ ...entry, classic: classicOf(entry) });
  if (guest.engine)
    return { ...previewConfig({ ...own, games: all.map(withClassic) }, guest), name: own.name };
  const tried = previewConfig({ ...own, games: all }, guest);
  const shared = tried.games.filter((entry) => twinIn(own, entry));
  return { ...tried, name: own.name, games: shared.length > 0 ? shared.map(withClassic) : tried.games };
}
