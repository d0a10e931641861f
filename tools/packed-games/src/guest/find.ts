// The games among a package's exports.
import { withGeneralBots } from '@manyhands/arena';
import { type ArtPack, type GameDescription, type PresentedGame, withPresenter } from '@manyhands/core';
import { describeGames, findPlugins, shapeOf, withGroups } from '@manyhands/package-format';
import { type Facts, OPTIONAL } from '../types.ts';

export type Entries = Record<string, () => Promise<Record<string, unknown>>>;

export interface Found {
  description: PresentedGame;
  hasOwnBots: boolean;
  /** Imports the three-function engine that stands in for the rules. */
  engine?: () => Promise<unknown>;
}

/** An entry that is not the package's own: the game that its engine stands in for. */
const isBorrowed = (entry: string) => entry.startsWith('@manyhands/') && entry.endsWith('/description');

async function show(description: GameDescription, engine?: Found['engine']): Promise<Found[]> {
  const { classic, presenter, loadPresenter } = description;
  if (!presenter && !loadPresenter) return [];
  const own = engine ?? classic?.engines?.[classic.first ?? ''];
  return [
    {
      description: withGeneralBots(await withPresenter(description)),
      engine: own,
      hasOwnBots: Object.keys(description.bots ?? {}).length > 0,
    },
  ];
}

function looksLikeEngine(module: Record<string, unknown>): boolean {
  const made = module.default as Record<string, unknown> | undefined;
  return typeof made === 'function' || [module, made].some((holder) => holder?.teach || holder?.get_status);
}

export async function find(entries: Entries): Promise<{ games: Found[]; art: ArtPack[]; isEngine: boolean }> {
  const names = Object.keys(entries);
  const load = (name: string) => (entries[name] as Entries[string])();
  const borrowed = names.find(isBorrowed);
  const [first = ''] = names;
  // An engine starts its timers as it loads, so that waits for its match.
  if (borrowed && borrowed !== first) {
    const { description } = await load(borrowed);
    return { games: await show(description as GameDescription, () => load(first)), art: [], isEngine: true };
  }

  const modules = await Promise.all(names.map(load));
  const app = modules[0]?.default as { games?: GameDescription[]; art?: ArtPack[] } | undefined;
  const isApp = Array.isArray(app?.games);
  const described = (isApp ? app.games : describeGames(modules)) ?? [];
  const packs = isApp ? app.art : findPlugins('art', withGroups(modules)).map(({ value }) => value);
  return {
    games: (await Promise.all(described.map((description) => show(description)))).flat(),
    art: (packs ?? []).filter((pack) => shapeOf(pack) === 'art'),
    isEngine: modules.some(looksLikeEngine),
  };
}

export function factsOf({ description, engine, hasOwnBots }: Found): Facts {
  const { game, presenter, bots = {}, variants, pace, cap } = description;
  const { credit, slots, messages, handsOver, cues = {} } = presenter;
  return {
    id: game.id,
    version: game.version,
    // The class contract knows two castles only.
    players: engine ? [2] : game.players,
    credit: game.credit,
    realTime: !!game.realTime,
    has: OPTIONAL.filter((name) => game[name]),
    hasEngine: !!engine,
    engineName: engine && description.classic?.first,
    hasOwnBots,
    presenter: { credit, slots, messages, handsOver, cues: Object.keys(cues) },
    bots: Object.keys(bots),
    variants,
    pace,
    cap: cap?.unit === 'turns' ? undefined : cap,
  };
}
