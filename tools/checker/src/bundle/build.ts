import { isBuiltin, SourceMap } from 'node:module';
import { extname } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { type Contract, STANDARD_CONTRACT } from '@manyhands/core';
import { type BuildFailure, build, type Loader, type Message, type Plugin } from 'esbuild';
import { Breach, type Finding, finding, shorten } from '../finding.ts';
import { fileIn, type Package, pathIn, rangeOf, readText, type Shelf } from './packages.ts';
import { type Found, packageNameOf, resolveImport, SCRIPT } from './resolve.ts';

export type Place = Pick<Finding, 'file' | 'line'>;

export interface BundleSettings {
  /** Whose files are named by their path alone. */
  readonly root: Package;
  readonly shelf: Shelf;
  readonly entries: ReadonlyMap<string, Found>;
  /** Node's modules are taken from `globalThis.nodeModules`. By default they are refused. */
  readonly node?: boolean;
  /** What `builtContract()` gives in the code. */
  readonly contract?: Contract;
  /** Imports that are not followed. */
  readonly skip?: (specifier: string, from: Found) => boolean;
}

export interface Bundle {
  /** One ES module. It exports `entries`, with a function for each that imports it. */
  readonly code: string;
  /** Packages that the root imports and does not list in its dependencies. */
  readonly unlisted: ReadonlyMap<string, string>;
  /** Keys that an object of the root's has twice. */
  readonly doubledKeys: readonly (Place & { key: string })[];
  /** The source map, as JSON. */
  readonly map: string;
  placeOf(line: number, column: number): Place | undefined;
  /** The file that an address made inside the code stands for, if one of the bundled packages has it. */
  fileAt(url: string): string | undefined;
}

/** What `import.meta.url` begins with in the root's files. */
export const ROOT_URL = 'file:///package/';
const OTHER_URL = 'file:///other/';
const SPACE = 'plugin';
const MOST_CHARACTERS = 32 * 2 ** 20;

const placeOfMessage = ({ location }: Message): Place =>
  location?.file.startsWith(`${SPACE}:`)
    ? { file: location.file.slice(SPACE.length + 1), line: location.line }
    : {};

/** esbuild's words for the slips whose fix is not plain from the line that it names. */
const SYNTAX_SLIPS: [RegExp, Finding['code']][] = [
  [/^Unexpected "export"|end of file$/, 'unclosed'],
  [/"([‘’“”«»،؛؟״׳]|\\u(201[89cd]|060c|061[bf]|05f[34]))"$/i, 'foreign-punctuation'],
  [/^Cannot assign to ".*" because it is a constant/, 'constant-changed'],
];

export function findingOf(error: Message): Finding {
  if (error.detail instanceof Breach)
    return { ...placeOfMessage(error), ...(error.detail.findings[0] as Finding) };
  const [, from, name] = /^No matching export in "\w+:(.*)" for import "(.*)"/.exec(error.text) ?? [];
  if (from && name) return finding('no-export', { from, name }, placeOfMessage(error));
  const [, code = 'syntax'] = SYNTAX_SLIPS.find(([pattern]) => pattern.test(error.text)) ?? [];
  return finding(code, { reason: shorten(error.text) }, placeOfMessage(error));
}

/**
 * Bundles entries without running anything. Every file is found and read here, so esbuild never looks at the disk:
 * it reads no tsconfig, and follows no path out of a package.
 */
export async function bundle({
  root,
  shelf,
  entries,
  node,
  skip,
  contract,
}: BundleSettings): Promise<Bundle> {
  const { options, require } = contract ?? STANDARD_CONTRACT;
  const files = new Map<string, Found>();
  const unlisted = new Map<string, string>();
  let characters = 0;

  function register(found: Found, suffix = '') {
    const { owner, file } = found;
    let path = owner === root ? pathIn(root, file) : `${owner.name}/${pathIn(owner, file)}`;
    // Two versions of one package have the same paths.
    while ((files.get(path)?.file ?? file) !== file) path = `+${path}`;
    files.set(path, found);
    return { path, namespace: SPACE, suffix };
  }

  function load(path: string, suffix: string): { contents: string; loader: Loader } {
    const { owner, file } = files.get(path) as Found;
    const url = JSON.stringify(
      (owner === root ? ROOT_URL : OTHER_URL) + path.split('/').map(encodeURIComponent).join('/'),
    );
    const isText = SCRIPT.test(file) || file.endsWith('.json') || suffix === '?raw';
    // Any other file is imported as its address, as in vite.
    if (!isText || suffix === '?url') return { contents: `export default ${url};`, loader: 'js' };
    const text = readText(file);
    characters += text.length;
    if (characters > MOST_CHARACTERS)
      throw new Breach(finding('too-large', { name: root.name, most: MOST_CHARACTERS / 2 ** 20 }));
    if (!SCRIPT.test(file) || suffix === '?raw')
      return { contents: text, loader: suffix === '?raw' ? 'text' : 'json' };
    const loader = extname(file).replace(/^\.[cm]?/, '') as Loader;
    // Source maps are not followed, since one could name any file.
    const code = text.replace(/^#!/, '//').replaceAll('sourceMappingURL=', 'sourceMappingURL ');
    if (!code.includes('import.meta.url')) return { contents: code, loader };
    return {
      contents: `const import_meta_url = ${url};${code.replaceAll('import.meta.url', 'import_meta_url')}`,
      loader,
    };
  }

  const plugin: Plugin = {
    name: 'confine',
    setup(builder) {
      builder.onResolve({ filter: /.*/ }, ({ path, importer, namespace, kind }) => {
        if (namespace !== SPACE) return register(entries.get(path) as Found);
        const from = files.get(importer) as Found;
        const [, specifier = '', suffix] = /^([^?]*)(\?.*)?$/s.exec(path) ?? [];
        const name = isBuiltin(specifier) ? undefined : packageNameOf(specifier);
        if (skip?.(specifier, from)) return { path, external: true };
        if (node && isBuiltin(specifier)) return { path: specifier.replace(/^node:/, ''), namespace: 'node' };
        let found: Found;
        try {
          found = resolveImport(shelf, from, specifier, kind === 'require-call');
        } catch (error) {
          // Returned and not thrown, so that esbuild gives it the line of the import.
          return { errors: [{ text: String(error), detail: error }] };
        }
        if (name && from.owner === root && found.owner !== root && !rangeOf(root, name, false))
          unlisted.set(name, importer);
        return register(found, suffix);
      });
      builder.onLoad({ filter: /.*/, namespace: SPACE }, ({ path, suffix }) => load(path, suffix));
      builder.onLoad({ filter: /.*/, namespace: 'node' }, ({ path }) => ({
        contents: `module.exports = globalThis.nodeModules[${JSON.stringify(path)}] ?? {};`,
      }));
    },
  };

  const loaders = [...entries.keys()].map(
    (key) => `${JSON.stringify(key)}: () => import(${JSON.stringify(key)})`,
  );
  const { outputFiles, warnings } = await build({
    stdin: { contents: `export const entries = { ${loaders.join(', ')} };` },
    plugins: [plugin],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    define: { MANYHANDS_CONTRACT: JSON.stringify({ options, require }) },
    outfile: 'bundle.js',
    sourcemap: 'external',
    sourcesContent: false,
    tsconfigRaw: {},
    logLevel: 'silent',
  }).catch((error: BuildFailure) => {
    if (!error.errors) throw error;
    // Files are read in parallel, so errors come in no fixed order.
    const byPlace = (a: Place, b: Place) =>
      (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0);
    throw new Breach(...error.errors.map(findingOf).sort(byPlace));
  });

  const [map = '', code = ''] = ['.map', '.js'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text,
  );
  return {
    code,
    map,
    unlisted,
    doubledKeys: warnings
      .filter(({ id }) => id === 'duplicate-object-key')
      .map((warning) => ({ ...placeOfMessage(warning), key: /"(.*)"/.exec(warning.text)?.[1] ?? '' })),
    placeOf: placesIn(map),
    fileAt(url) {
      const path = unescapeUrl(url);
      for (const owner of new Set([...files.values()].map((found) => found.owner))) {
        const start = owner === root ? ROOT_URL : `${OTHER_URL}${owner.name}/`;
        const file = path.startsWith(start) && fileIn(owner, path.slice(start.length));
        if (file) return file;
      }
    },
  };
}

export function placesIn(map: string): Bundle['placeOf'] {
  let places: SourceMap | undefined;
  return (line, column) => {
    places ??= new SourceMap(JSON.parse(map));
    const entry = places.findEntry(line - 1, column - 1);
    if (!('originalSource' in entry) || !entry.originalSource?.startsWith(`${SPACE}:`)) return;
    return { file: decodeURI(entry.originalSource.slice(SPACE.length + 1)), line: entry.originalLine + 1 };
  };
}

/** Where an error happened in the files that were bundled. */
export function locate(
  source: Bundle,
  path: string,
  trace: readonly { file: string; line: number; column: number }[] = [],
): Place {
  const places = trace.flatMap(
    ({ file, line, column }) => (file === path && source.placeOf(line, column)) || [],
  );
  return places.find(({ file }) => !file?.startsWith('@')) ?? places[0] ?? {};
}
