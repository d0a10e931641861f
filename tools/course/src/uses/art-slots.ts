import { textOf } from '../read/files.ts';
import type { Version } from '../read/versions.ts';
import { rolesOf } from './roles.ts';
import { MAX_COMPARED_BYTES, type Source } from './sources.ts';
import { isScript } from './tokens.ts';

/** A slot is a path that begins with its game's id, as in `'chess/king': …`. */
const SLOT = /["']([\w-]+)\/[\w/-]+["']\s*:/g;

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

/**
 * Whether a pack is for other games than an app's. An app's games are known by the names that its own code and its
 * classmates' packages spell out, as `@sara/game-chess` and `'chess/king'` both spell `chess`.
 */
export function hasNothingFor(pack: Version, app: Source[], others: Version[]): boolean {
  const games = gamesOfPack(pack);
  const own = app.filter(({ loaded, role, medium }) => loaded && role === 'source' && medium === 'code');
  const playsPacks = own.some(
    ({ text = '' }) => /\bart\s*:\s*\[|\bart\s*[,}]/.test(text) && text.includes('presenter'),
  );
  if (games.length === 0 || !playsPacks) return false;
  const texts = [
    ...own.map(({ text = '' }) => text),
    ...others.filter(({ kind }) => kind === 'game').flatMap(codeOf),
  ];
  return !games.some((game) => {
    const spelt = RegExp(`["'\`](@manyhands/(game-)?)?${game}["'\`/]`);
    return texts.some((text) => spelt.test(text));
  });
}
