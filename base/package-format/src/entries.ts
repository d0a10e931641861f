import * as exportMaps from 'resolve.exports';

/** The fields of a package.json that say where its code is. A stranger wrote them, so they may hold anything. */
export interface EntryFields {
  readonly name?: unknown;
  readonly main?: unknown;
  readonly module?: unknown;
  readonly exports?: unknown;
  readonly imports?: unknown;
}

/** The path that a manifest gives for `.`, `./bots` or `#name`. */
export function targetOf(manifest: EntryFields, entry: string, isRequired = false): string | undefined {
  if (!manifest.exports && !entry.startsWith('#')) {
    const main = [manifest.module, manifest.main].find((path) => typeof path === 'string' && path);
    return entry === '.' ? ((main as string | undefined) ?? './index.js') : entry;
  }
  // Plugins are for browsers, but an export that is only for Node, or only for `require`, is better than none.
  for (const [browser, require] of [
    [true, isRequired],
    [true, !isRequired],
    [false, isRequired],
  ]) {
    try {
      return exportMaps.resolve(manifest as exportMaps.Package, entry, { browser, require })?.[0];
    } catch {}
  }
}

/** The entries of `exports` that are scripts, or else the one of `main`. */
export function entriesOf(manifest: EntryFields): string[] {
  const names = Object.keys(Object(manifest.exports)).filter((name) => name.startsWith('.'));
  const isScript = (entry: string) => /(\.[cm]?[jt]sx?|(^|\/)[^./]+)$/.test(targetOf(manifest, entry) ?? '');
  return names.length > 0 ? names.filter((name) => !name.includes('*') && isScript(name)) : ['.'];
}

/** Where an app may keep a file of this name, such as its `config`. */
export const appFiles = (name: string): string[] =>
  ['', 'src/'].flatMap((folder) => [`${folder}${name}.js`, `${folder}${name}.ts`]);

const GAME_ENTRIES = ['.', './description', './presenter', './bots', './art'];

/** The entries that are loaded to play a package's game. Any other could be a program that does something else. */
export function gameEntriesOf(manifest: EntryFields): string[] {
  const entries = entriesOf(manifest);
  return GAME_ENTRIES.filter((entry) => entries.includes(entry));
}
