import { textOf } from '../read/files.ts';
import type { Version } from '../read/versions.ts';
import { isToolSettings } from './entries.ts';
import { isScript } from './roles.ts';
import { isPage } from './tokens.ts';

const MAX_SETTINGS = 100_000;
const mayRedirect = (path: string) =>
  isToolSettings(path)
    ? !/^(vitest|jest)/i.test(path)
    : /^(package|[jt]sconfig[^/]*)\.json$/.test(path) || isPage(path);

const stemOf = (path: string) => path.replace(/^[./]+/, '').replace(/(\/index)?(\.\w+)?$/, '');

const TARGET = /["']\s*(?::|,\s*replacement\s*:)([^\n}]{1,200})/iy;

/** What follows each mention of a name, in any letter case, as a key or as what an alias replaces. */
function targetsOf(key: string, text: string): string[] {
  const targets: string[] = [];
  if (!text.toLowerCase().includes(key)) return targets;
  // Compiling a pattern for every dependency in a class takes longer than all the searching.
  const starts = /["']/g;
  for (let quote = starts.exec(text); quote; quote = starts.exec(text)) {
    TARGET.lastIndex = starts.lastIndex + key.length;
    const found = text.slice(starts.lastIndex, TARGET.lastIndex).toLowerCase() === key && TARGET.exec(text);
    if (!found) continue;
    targets.push(found[1] as string);
    starts.lastIndex = TARGET.lastIndex;
  }
  return targets;
}

/**
 * The settings that send imports of the dependency `key` to one of the user's own scripts, which is no file of its
 * author's: a bundler's alias, TypeScript's `paths`, the `browser` field or an import map.
 */
export function findRedirects({ upload: { files } }: Version, key: string, authors: Version[]): string[] {
  const isAuthors = (hash: string) =>
    authors.some(({ upload }) => upload.files.some((file) => file.hash === hash));
  function isOwnScript(target: string): boolean {
    const [, place = ''] = /["'`]([^"'`]+)["'`]/.exec(target) ?? [];
    const named = files.filter(({ path }) => isScript(path) && stemOf(path) === stemOf(place));
    return stemOf(place) !== '' && named.length > 0 && !named.some(({ hash }) => isAuthors(hash));
  }
  return files
    .filter(({ path, size }) => size < MAX_SETTINGS && mayRedirect(path))
    .filter((file) => targetsOf(key, textOf(file) ?? '').some(isOwnScript))
    .map(({ path }) => path);
}
