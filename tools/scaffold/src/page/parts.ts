import type { AppConfig, GameEntry } from '@manyhands/app-shell';
import type { ArtPack } from '@manyhands/core';

export interface Previewed {
  name: string;
  kind: string;
  /** What each of the package's entries exports. */
  modules: object[];
  /** Loads it, if it is a three-function engine. */
  engine?: () => Promise<unknown>;
}

type Bot = NonNullable<GameEntry['bots']>[string];

const NOTHING_FOUND: Record<string, string> = {
  game: 'An engine exports get_status and teach. A full game exports its rules, with setup and apply, and a presenter, with game and scene.',
  art: 'Export the pack: an object with format, id and pictures.',
  bot: 'Export the bot: an object with a choose function.',
  renderer: 'Export a function that takes an element and gives an object with an open function.',
};

const has = (value: unknown, ...members: string[]) =>
  typeof value === 'object' && value !== null && members.some((member) => member in value);

/**
 * The kit's own app, with a package's exports in the place of its parts. They are told by their shapes,
 * and loosely, so that the shell can say what a half-finished one lacks.
 */
export function previewConfig(kit: AppConfig, { name, kind, modules, engine }: Previewed): AppConfig {
  const exported = [...new Map(modules.flatMap(Object.entries).map(([key, value]) => [value, key]))];
  const all = <Part>(...members: string[]) =>
    exported.filter(([value]) => has(value, ...members)).map(([part, key]) => ({ part: part as Part, key }));
  const [packs, bots] = [
    all<ArtPack>('pictures', 'sounds', 'effects').map(({ part }) => part),
    all<Bot>('choose'),
  ];
  const games = all<GameEntry['game']>('setup', 'apply').map(({ part }) => part);
  const presenters = all<GameEntry['presenter']>('scene').map(({ part }) => part);
  const config = { ...kit, name, art: [...packs, ...(kit.art ?? [])] };
  const kitGames = kit.games.map(({ classic, ...entry }) => entry);
  const nothing = (detail = NOTHING_FOUND[kind]) => new Error(`${name} has nothing to show yet. ${detail}`);

  function withBots(entry: GameEntry): GameEntry {
    const own = bots.filter(({ part }) => (part.game ?? entry.game.id) === entry.game.id);
    const named = own.map(({ part, key }) => [own.length > 1 ? key : name, part]);
    // The shell starts with the bot named normal, or else with the last.
    const { normal, ...others } = entry.bots ?? {};
    return {
      ...entry,
      bots: { ...others, ...(normal && { 'the kit’s': normal }), ...Object.fromEntries(named) },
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
  if (kind === 'art') {
    if (packs.length === 0) throw nothing();
    const slots = packs.flatMap(({ pictures, sounds, effects }) =>
      Object.keys({ ...pictures, ...sounds, ...effects }),
    );
    const drawn = kitGames.filter(({ game }) => slots.some((slot) => slot.startsWith(`${game.id}/`)));
    return { ...config, games: drawn.length ? drawn : kitGames };
  }
  if (kind === 'bot') {
    if (bots.length === 0) throw nothing();
    const played = kitGames.filter(({ game }) => bots.some(({ part }) => (part.game ?? game.id) === game.id));
    if (played.length === 0)
      throw nothing(`"${bots[0]?.part.game}" is no game of the kit's. Try it in an app with that game.`);
    return { ...config, games: played.map(withBots) };
  }
  if (kind === 'renderer') {
    const functions = exported.filter(([value]) => typeof value === 'function');
    const [make] = functions.find(([, key]) => /render|^default$/i.test(key)) ?? functions[0] ?? [];
    const [readyMade] = all<ReturnType<AppConfig['renderer']>>('open');
    if (!make && !readyMade) throw nothing();
    return { ...config, games: kitGames, renderer: readyMade ? () => readyMade.part : make };
  }

  const ids = new Set([...games.map(({ id }) => id), ...presenters.map(({ game }) => game)]);
  if (ids.size === 0) throw nothing();
  const entries = [...ids].map((id) => {
    const known = kitGames.find(({ game }) => game.id === id);
    const game = games.find((one) => one.id === id) ?? known?.game;
    const presenter = presenters.find((one) => one.game === id) ?? known?.presenter;
    if (!game || !presenter)
      throw nothing(`It exports no ${game ? 'presenter' : 'rules'} for the game "${id}".`);
    return withBots({ ...(game === known?.game && known), game, presenter });
  });
  return { ...config, games: entries };
}
