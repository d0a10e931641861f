import { fieldOf } from '../lists.ts';
import type { Link } from '../model.ts';
import { textOf } from '../read/files.ts';
import type { Version } from '../read/versions.ts';
import { hasRules } from './contracts.ts';
import { isScript, rolesOf } from './roles.ts';
import { MAX_COMPARED_BYTES, type Source } from './sources.ts';

/** A slot is a path that begins with its game's id, as in `'chess/king': …`. */
const SLOT = /["']([\w-]+)\/([\w/-]+)["']\s*:/g;
/** A bot names its game, as in `game: 'chess'`, or takes the id from it, as in `game: chess.id`. */
const BOTS_GAME = /(?<![.\w])game["']?\s*[:=]\s*(?:["'`]([\w-]+)["'`]|[\w$.]+\.id\b)/g;
const COMMENT_LINE = /^[ \t]*(\/\/|\/?\* |\/\*\*).*/gm;
const CHOOSES = /(?<![.\w])choose\s*[(:=,}]/g;
/** The `id` beside a game's `version` or `players`, if it is more than a string or a name. */
const COMPUTED_ID = /\bid\s*:(?!\s*(["'`][\w-]+["'`]|[\w$]+)\s*,)[^\n;]{1,120},\s*(version|players)\s*:/;

export function codeOf({ upload: { files } }: Version): string[] {
  const roles = rolesOf(files, '\0');
  const isCode = (path: string) => isScript(path) || /\.json$/.test(path);
  return files
    .filter(
      ({ path, size }) =>
        isCode(path) && size < MAX_COMPARED_BYTES && /source|built/.test(roles.get(path) ?? ''),
    )
    .map((file) => textOf(file) ?? '');
}

const known = new WeakMap<Version, string[]>();

/** The games that a pack draws for. None, if it names its pictures in some other way. */
export function gamesOfPack(pack: Version): string[] {
  const games =
    known.get(pack) ??
    [
      ...new Set(codeOf(pack).flatMap((code) => [...code.matchAll(SLOT)].map(([, game = '']) => game))),
    ].sort();
  // A part of a string keeps the whole of it in memory, unless it is copied.
  known.set(pack, structuredClone(games));
  return games;
}

/** The games that a bot names, with an empty string for each id that it takes from a game's package. */
export const gamesOfBot = (bot: Version): string[] =>
  codeOf(bot).flatMap((code) => [...code.matchAll(BOTS_GAME)].map(([, id = '']) => id));

/** Whether a bot or a pack lists a whole game only to be tried in it, as `manyhands new --game` writes. */
export function isTargetOf({ kind, upload }: Version, key: string, games: () => Version[]): boolean {
  const lists = (field: string) =>
    Object.keys(fieldOf(upload.manifest.json, field) ?? {}).some((name) => name.toLowerCase() === key);
  return (
    (kind === 'bot' || kind === 'art') &&
    !lists('dependencies') &&
    games().some((version) => hasRules(codeOf(version).join('\n')))
  );
}

/** What tells which games an app plays. */
export interface Games {
  /** The app's own code. */
  own: string[];
  /** The code of its classmates' games in every version, so that no later one takes an id away. */
  theirs: string[];
  /** It lists a package that is not in the class folder. */
  isIncomplete: boolean;
}

export const ownCodeOf = (app: Source[]): string[] =>
  app.flatMap(({ loaded, role, medium, text = '' }) =>
    loaded && role === 'source' && medium === 'code' ? text : [],
  );

/** A game is known by its id being spelt out, as `@manyhands/game-chess` and `'chess/king'` both spell `chess`. */
function spells(texts: string[], game: string): boolean {
  const spelt = RegExp(`["'\`](@manyhands/(game-)?)?${game}["'\`/]`);
  return texts.some((text) => spelt.test(text));
}

const hasUnknownGame = ({ own, theirs, isIncomplete }: Games) =>
  isIncomplete ||
  own.some((text) => text.includes('@manyhands/games')) ||
  [...own, ...theirs].some((text) => COMPUTED_ID.test(text));

/** The art slots of each of the kit's own games. */
export type KitSlots = Map<string, string[]>;

type Misfit = Pick<Link, 'idle' | 'token'>;

/** Whether a pack may have art for one of the slots of a kit's game. A slot stands for all that lie under it. */
function mayFill(pack: Version, game: string, wanted: string[]): boolean {
  const code = codeOf(pack).join('\n').replace(COMMENT_LINE, '');
  const isWanted = ([, id, slot]: RegExpMatchArray) =>
    id === game && wanted.some((name) => `${name}/`.startsWith(`${game}/${slot}/`));
  // Any other string that begins as a slot does may be a part of a computed key.
  const computesSlots = RegExp(`["'\`]${game}/[\\w/-]*(["'\`]|\\$\\{)|\\[\\s*\`\\$\\{`).test(
    code.replace(SLOT, ''),
  );
  return computesSlots || [...code.matchAll(SLOT)].some(isWanted);
}

/** Why an app may show nothing of a pack. */
export function misfitOfPack(pack: Version, games: Games, kitSlots: KitSlots): Misfit {
  const { own, theirs } = games;
  const playsPacks = own.some(
    (text) => /\bart\s*:\s*\[|\bart\s*[,}]/.test(text) && /presenter|loadEngine/.test(text),
  );
  if (gamesOfPack(pack).length === 0 || !playsPacks) return {};
  const isKits = (game: string) => kitSlots.has(game);
  const played = gamesOfPack(pack).filter((game) => spells([...own, ...theirs], game));
  const fits = (game: string) =>
    isKits(game) ? mayFill(pack, game, kitSlots.get(game) ?? []) : spells(own, game);
  if (played.some(fits)) return {};
  if (played.length === 0) return hasUnknownGame(games) ? { token: 'unknown-game' } : { idle: 'no-slots' };

  // A presenter may put a slot's name together, so any one word of it will do.
  const words = codeOf(pack)
    .flatMap((code) => [...code.matchAll(SLOT)])
    .flatMap(([, game = '', slot = '']) => (played.includes(game) ? (slot.match(/[a-z]+/gi) ?? ['']) : []));
  const code = [...own, ...theirs].join('\n').replace(COMMENT_LINE, '').toLowerCase();
  // A presenter from the class may show a kit's game too, with slots of its own.
  const isShown = /\bslots\b/.test(code)
    ? [...new Set(words)].some((word) => code.includes(word.toLowerCase()))
    : !played.every(isKits);
  return isShown ? {} : { token: 'other-slots' };
}

/** Why a bot may never play in an app. `targets` are the games that the bot lists, and `played` those of the app. */
export function misfitOfBot(bot: Version, games: Games, targets: Version[], played: Version[]): Misfit {
  const hasMenu = games.own.some((text) => /\bgames["']?\s*:\s*\[/.test(text));
  const code = codeOf(bot).join('\n');
  const ids = gamesOfBot(bot);
  // A bot that names no game plays any.
  const isGeneral = ids.length === 0 || ids.length < (code.match(CHOOSES)?.length ?? 0);
  if (!hasMenu || isGeneral || hasUnknownGame(games)) return {};
  const mayPlay = (id: string) =>
    id
      ? spells([...games.own, ...games.theirs], id)
      : targets.length === 0 ||
        code.includes('@manyhands/game') ||
        targets.some((game) => played.includes(game));
  return ids.some(mayPlay) ? {} : { token: 'other-game' };
}
