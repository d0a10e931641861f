import { entriesOf, fieldOf } from '../lists.ts';
import type { Manifest } from '../read/manifest.ts';
import type { Finder } from './paths.ts';
import { isScript, TOOLS } from './roles.ts';
import type { Source } from './sources.ts';
import { isPage } from './tokens.ts';

const TOOL_SETTINGS = RegExp(`^(${TOOLS})\\.config\\.\\w+$`, 'i');

export const isToolSettings = (path: string): boolean => TOOL_SETTINGS.test(path);

/** The strings in a part of a manifest, however they are nested. */
export const leavesOf = (value: unknown, depth = 0): string[] =>
  typeof value === 'string'
    ? [value]
    : depth > 8
      ? []
      : (Array.isArray(value) ? [...value.entries()] : entriesOf(value)).flatMap(([key, inner]) =>
          key === 'types' ? [] : leavesOf(inner, depth + 1),
        );

/** The commands of a package, but for those that test or tidy it. */
export const commandsOf = ({ json }: Manifest): string[] =>
  entriesOf(json.scripts).flatMap(([name, command]) =>
    typeof command === 'string' && !/^(pre|post)?(test|lint|format|check|types?|coverage)/i.test(name)
      ? command
      : [],
  );

/** What `manyhands build` starts from. */
const APP_STARTS = ['config', 'src/config', 'main', 'src/main'];

/** The files that a package is started by. Gives nothing where that cannot be told. */
export function findEntries(manifest: Manifest, sources: Source[], find: Finder): Source[] | undefined {
  const { json, kind } = manifest;
  const code = sources.filter(({ medium, role }) => medium === 'code' && role === 'source');
  const declared = ['main', 'module', 'browser', 'exports', 'bin', 'source']
    .flatMap((field) => leavesOf(fieldOf(json, field)))
    .filter((path) => !/\.d\.[cm]?ts$|package\.json$/.test(path));
  const run = commandsOf(manifest)
    .flatMap((command) => command.split(/[\s"'=;&|]+/))
    .filter(isScript);
  const bundled = sources
    .filter(({ path }) => isToolSettings(path) && !/^(vitest|jest|eslint|playwright|prettier)/i.test(path))
    .flatMap(({ imports }) => imports.map(({ specifier }) => specifier));
  const isNoTest = (source?: Source): source is Source => source !== undefined && source.role !== 'test';

  const entries = [
    ...sources.filter(({ path }) => isPage(path) && /\.html?$/i.test(path) && !/^coverage\//.test(path)),
    ...[...run, ...bundled].map(find.at),
    kind === 'app' ? APP_STARTS.map(find.at).find((start) => start?.medium === 'code') : undefined,
    declared.length === 0 ? (find.at('index') ?? find.at('src/index')) : undefined,
  ].filter(isNoTest);

  for (const path of declared) {
    const named = path.includes('*') ? find.under(path.replace(/\*.*/, '')) : [find.at(path) ?? []].flat();
    entries.push(...named);
    if (named.length > 0 && named.every(({ role }) => role !== 'built')) continue;
    // A build is not always handed in, and hides which files went into it.
    const source = find.sourceOf(path);
    if (source) entries.push(source);
    else entries.push(...code);
  }
  const startsSource = entries.some(
    ({ role, medium, imports }) =>
      role !== 'built' &&
      (medium === 'code' ||
        imports.some(({ specifier }) => find.at(specifier)?.role === 'source' && isScript(specifier))),
  );
  return startsSource ? entries : undefined;
}
