import { posix } from 'node:path';
import { isKit } from '@manyhands/package-format';
import { entriesOf } from '../lists.ts';
import { isLitter } from '../read/files.ts';
import type { Manifest } from '../read/manifest.ts';
import { computedSites, type Site } from './computed.ts';
import { findEntries, leavesOf } from './entries.ts';
import type { Import } from './imports.ts';
import type { Reference } from './names.ts';
import { createFinder, INSTALLED, packageOf } from './paths.ts';
import { isScript } from './roles.ts';
import type { Source } from './sources.ts';
import { isPage } from './tokens.ts';
import { readsKey } from './unread-keys.ts';

const STRENGTHS: Reference[] = ['none', 'unknown', 'token', 'real'];
/** These do their work by being loaded. */
export const NOT_CODE = /\.(s?css|less|a?png|jpe?g|gif|webp|avif|svg|woff2?|wav|mp3|ogg|m4a)([?#].*)?$/i;

/** The sites that serve published libraries, and nothing that a student can put there in an evening. */
const LIBRARY_SITE =
  /^(https?:)?\/\/(unpkg\.com|esm\.(sh|run)(?!\/gh\/)|cdn\.jsdelivr\.net\/npm|cdnjs\.cloudflare\.com|cdn\.skypack\.dev|code\.jquery\.com|ajax\.googleapis\.com)\//i;

const isCodeFromWeb = ({ specifier, form }: Import) =>
  /^(https?:)?\/\//i.test(specifier) &&
  (form === 'module' || (form === 'file' && isScript(specifier))) &&
  !LIBRARY_SITE.test(specifier);

export interface Loading {
  /** The packages that the loaded files load, by the name that they are imported under. */
  sites: Map<string, Site>;
  /** The exports of each file that the package's other files refer to. `*` is all of them. */
  asked: Map<Source, Set<string>>;
  /** Missing where it cannot be told what is loaded. */
  entries?: Source[];
}

/** Other names for modules: the manifest's `imports`, its `file:` dependencies, and pages' import maps. */
function readAliases({ json, dependencies }: Manifest, sources: Source[]): [string, string][] {
  const maps = sources
    .filter(({ path, role }) => isPage(path) && role === 'source')
    .map(({ text = '' }) => /<script[^<>]*importmap[^<>]*>([^<]*)/i.exec(text)?.[1] ?? '');
  return [
    ...entriesOf(json.imports).map(([key, target]): [string, string] => [key, leavesOf(target)[0] ?? key]),
    ...maps.flatMap((map) =>
      [...map.matchAll(/"([^"]+)"\s*:\s*"([^"]+)"/g)].map(
        ({ 1: key = '', 2: target = '' }): [string, string] => [key, target],
      ),
    ),
    ...[...dependencies].flatMap(([key, spec]): [string, string][] => {
      const folder = /^(?:file|link):(.*)/.exec(spec)?.[1];
      return folder ? [[key, `${folder}/`]] : [];
    }),
  ];
}

function neverImported(entries: Source[], sources: Source[]): Source[] {
  const imported = new Set(
    sources.flatMap(({ imports }) => imports.map(({ specifier }) => posix.parse(specifier).name)),
  );
  return entries.filter(({ path }) => !imported.has(posix.parse(path).name));
}

/**
 * Marks the files that a package's entries and pages load. Where it cannot be told what is loaded, everything is.
 */
export function followLoading(manifest: Manifest, sources: Source[], buildOnly: boolean): Loading {
  const find = createFinder(sources);
  const aliases = readAliases(manifest, sources);
  const isWritten = ({ role }: Source) => role === 'source' || (buildOnly && role === 'built');
  const entries = findEntries(manifest, sources, find);
  // Nobody imports an app, so what its entry passes on goes nowhere.
  const deadEnds = new Set(manifest.kind === 'app' && entries ? neverImported(entries, sources) : []);
  const sites = new Map<string, Site>();
  /** The exports of each loaded file that something refers to. `*` is all of them. */
  const wanted = new Map<Source, Set<string>>();
  const asked: Loading['asked'] = new Map();
  const queue: Source[] = [];
  /** The files in which a guess at a computed name led somewhere. */
  const guessed = new Set<Source>();

  function load(source: Source, names = ['*']): void {
    const known = wanted.get(source) ?? new Set();
    if (wanted.has(source) && (known.has('*') || names.every((name) => known.has(name)))) return;
    wanted.set(source, new Set([...known, ...names]));
    source.loaded = true;
    queue.push(source);
  }

  function ask(source: Source, names: string[]): void {
    asked.set(source, new Set([...(asked.get(source) ?? []), ...names]));
  }

  function note(name: string, source: Source, offset: number, reference: Reference, names = ['*']): void {
    const known = sites.get(name);
    const taken = known?.taken ?? new Set<string>();
    for (const one of reference === 'real' && isWritten(source) ? names : []) taken.add(one);
    const rank = (site: Site) => STRENGTHS.indexOf(site.reference) * 2 + +(site.source.role !== 'built');
    const site = { source, offset, reference, taken };
    if (!known || rank(site) > rank(known)) sites.set(name, site);
  }

  const isKeyRead = (key: string) =>
    sources.some(
      (source) =>
        isWritten(source) &&
        (source.medium === 'code' || isPage(source.path)) &&
        readsKey(source.text ?? '', key),
    );

  /** What is asked of a module that a file passes on is what is asked of that file. */
  function demandOn(found: Import, from: Source): [Reference, string[]] {
    const { forwards, taken, onlyUnder, reference = 'real' } = found;
    if (!forwards) return [onlyUnder && !onlyUnder.some(isKeyRead) ? 'token' : reference, taken ?? ['*']];
    const demanded = wanted.get(from) ?? new Set();
    const names = [...forwards].flatMap(([outer, inner]) =>
      outer === '*' ? [...demanded] : demanded.has('*') || demanded.has(outer) ? inner : [],
    );
    return [names.length === 0 ? 'none' : deadEnds.has(from) ? 'token' : 'real', names];
  }

  function loadPrefix({ specifier: prefix, offset, form }: Import, from: Source): void {
    const isLocal = /^(\.|\/|$)/.test(prefix) || form === 'path';
    const folders = [`${posix.dirname(from.path)}/${prefix}`, prefix, `public/${prefix}`];
    // A lone slash in a string is no folder of scripts.
    if (form === 'path' && !/\w/.test(prefix)) return;
    for (const source of !isLocal ? [] : prefix ? folders.flatMap(find.under) : sources)
      if (isWritten(source) && from.role !== 'built') {
        load(source);
        ask(source, ['*']);
      }
    const start = prefix.replace(/^.*node_modules\//, '').toLowerCase();
    for (const name of manifest.dependencies.keys()) {
      const matches = `${name}/`.startsWith(start) || start.startsWith(`${name}/`);
      if (start && matches && (form === 'prefix' || start !== prefix))
        note(name.toLowerCase(), from, offset, 'real');
    }
  }

  function follow(found: Import, from: Source): void {
    const { form, offset, specifier: typed } = found;
    if (from.role === 'source' && isCodeFromWeb(found)) from.beyond ??= typed;
    if (form === 'mention' || form === 'computed' || /^([a-z]+:|\/\/|#$)/i.test(typed)) return;
    if (form === 'prefix' || (form === 'path' && typed.endsWith('/'))) {
      loadPrefix(found, from);
      return;
    }
    const [key, target] =
      aliases.find(
        ([key]) => key === typed || (/[*/]$/.test(key) && typed.startsWith(key.replace('*', ''))),
      ) ?? [];
    const rest = typed.slice(key?.replace('*', '').length);
    const specifier =
      target === undefined ? typed : target.includes('*') ? target.replace('*', rest) : target + rest;
    const [reference, names] = demandOn(found, from);

    const isOutside = INSTALLED.test(specifier);
    const isRelative = target === undefined && specifier.startsWith('.') && form === 'module';
    const isDependency = manifest.dependencies.has(packageOf(typed));
    const local =
      isOutside || (isDependency && target === undefined && form === 'module')
        ? undefined
        : isRelative
          ? find.at(`${posix.dirname(from.path)}/${specifier}`)
          : find.fromAbove(from.path, specifier.replace(/^[@~#]\/|^[#$]/, ''));
    if (local && (local.role !== 'setup' || isScript(local.path))) {
      // What the source imports is source too, whatever its folder is called. A page may load its own build.
      if (form === 'module' && !isPage(from.path) && from.role === 'source')
        Object.assign(local, { role: 'source', imported: true });
      // A page's script tag takes no exports.
      ask(local, form === 'file' && isPage(from.path) ? [] : names);
      if (form !== 'path' || local.role !== 'test') load(local, names);
    }
    if (found.isGuess && (local?.medium === 'code' || isDependency)) guessed.add(from);
    if (form === 'path' && !isOutside) return;
    const name = isDependency ? packageOf(typed) : packageOf(specifier);
    const path = isRelative ? posix.join(posix.dirname(from.path), specifier) : specifier;
    const isKnown = isKit(name) || (isOutside && (name[0] === '@' || manifest.dependencies.has(name)));
    const isBeyond = (isRelative && path.startsWith('../')) || path.split('/').some(isLitter);
    if (!local && isBeyond && !isKnown && !found.isGuess && !NOT_CODE.test(path)) from.beyond ??= specifier;
    if (isDependency || !local)
      note(name, from, offset, NOT_CODE.test(specifier) ? 'real' : reference, names);
  }

  const pages = sources.filter(({ path, role }) => role === 'built' && isPage(path));
  for (const entry of entries ?? [...sources.filter(isWritten), ...pages]) load(entry);
  for (const source of queue) {
    for (const found of source.imports) follow(found, source);
  }

  for (const site of computedSites(manifest, sources, guessed))
    note(site.name, site.source, site.offset, site.reference);
  return { sites, asked, entries };
}
