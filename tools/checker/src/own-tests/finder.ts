// Finds the modules of a package's own tests as Node does, one file at a time, so that lines need no map.
import { isBuiltin } from 'node:module';
import { dirname, posix, resolve } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { isKit } from '@manyhands/package-format';
import { type Place, ROOT_URL } from '../bundle/build.ts';
import { type Package, pathIn, rangeOf, readText, type Shelf } from '../bundle/packages.ts';
import { type Found, resolveImport } from '../bundle/resolve.ts';
import { Breach, type Finding, finding } from '../finding.ts';
import { RUNNER } from '../teacher/compile.ts';

const OTHER_URL = 'file:///other/';
const NAMED = /(?:import|export)\s*(?:[\w$]+\s*,\s*)?\{([^}]*)\}\s*from\s*['"]([^'"]+)['"]/g;
const quote = JSON.stringify;
/** Brackets would be mistaken for those of a stack's line. */
const escaped = (part: string) => encodeURIComponent(part).replaceAll('(', '%28').replaceAll(')', '%29');

/** QuickJS exports nothing of `export const [a, b] = …`, so those names are exported at the end. */
function withListsExported(code: string): string {
  const names: string[] = [];
  const rest = code.replace(/^export(?= +(?:const|let|var) *\[([^\]]*)\])/gm, (word, list: string) => {
    names.push(...(list.match(/(?<=(?:^|,)\s*(?:\.\.\.)?)[\p{L}_$][\p{L}\d_$]*/gu) ?? []));
    return ' '.repeat(word.length);
  });
  return names.length > 0 ? `${rest}\nexport { ${names.join(', ')} };` : code;
}

/** `onLack` hears of an import that Node could load and the sandbox cannot. */
export function createFinder(root: Package, shelf: Shelf, onLack: (name: string) => void) {
  const files = new Map<string, Found>();
  /** Modules that are no file. An import that is refused gets one too, which is the error to throw as it is read. */
  const made = new Map<string, string | Error>();
  /** By the message of the error that the import throws. */
  const refusals = new Map<string, Finding>();
  const settings = { passesQueriesOn: false };

  const placeOf = (name: string): Place => {
    const { owner, file } = files.get(name) ?? {};
    return owner && file ? { file: (owner === root ? '' : `${owner.name}/`) + pathIn(owner, file) } : {};
  };

  function nameOf(found: Found, query = ''): string {
    const start = found.owner === root ? ROOT_URL : `${OTHER_URL}${found.owner.name}/`;
    let name = start + pathIn(found.owner, found.file).split('/').map(escaped).join('/') + query;
    // Two versions of one package have the same paths.
    while ((files.get(name)?.file ?? found.file) !== found.file) name += '#';
    files.set(name, found);
    return name;
  }

  /** A module's exports must be known before it runs, so it gets whatever names its importer asks for. */
  function nodeModule(importer: string, from: Found, specifier: string): string {
    const text = readText(from.file);
    const words = (code: string) => code.match(/[a-z_$][\w$]*/gi) ?? [];
    const lists = [...text.matchAll(NAMED)].filter((match) => match[2] === specifier);
    const isWhole = new RegExp(`(\\bas\\s+\\S+\\s+from|import\\()\\s*['"]${specifier}['"]`).test(text);
    const names = new Set(isWhole ? words(text) : lists.flatMap(([, list = '']) => words(list)));
    names.delete('default');
    const name = `${specifier} for ${importer}`;
    const members = [...names].map((one, at) => `const m${at} = all.${one}; export { m${at} as ${one} };`);
    made.set(
      name,
      `import { nodeModule } from ${quote(RUNNER)};
      const all = nodeModule(${quote(specifier.replace(/^node:/, ''))});
      export default all; ${members.join('')}`,
    );
    return name;
  }

  function find(from: Found, path: string): Found {
    const isOwn = path.startsWith(ROOT_URL);
    const start = isOwn ? { owner: root, file: resolve(root.folder, 'package.json') } : from;
    const wanted = unescapeUrl(isOwn ? `./${path.slice(ROOT_URL.length)}` : path);
    const found = resolveImport(shelf, start, wanted, false);
    if (wanted.startsWith('.') && found.file !== resolve(dirname(start.file), wanted))
      throw new Breach(finding('own-test-ending', { name: path }));
    const isCommonJs = /\.cjs$/.test(found.file) || (found.owner !== root && isOldModule(found));
    if (isCommonJs || !/\.(m?js|json)$/.test(found.file)) throw lack(path);
    return found;
  }

  const isOldModule = ({ file }: Found) =>
    file.endsWith('.js') && !/\b(import|export)\s*[\s{*]/.test(readText(file));

  function lack(name: string): Error {
    onLack(name);
    return new Error(`The sandbox lacks ${name}`);
  }

  function errorFor(error: unknown, importer: string, from: Found, specifier: string): Error {
    const [found] = error instanceof Breach ? error.findings : [];
    if (!found) return error as Error;
    const name = `${found.params?.name}`;
    if (found.code === 'not-installed' && !isKit(name) && rangeOf(from.owner, name)) return lack(name);
    const line =
      readText(from.file)
        .split('\n')
        .findIndex((text) => text.includes(specifier)) + 1;
    const message = `Cannot find module '${specifier}' imported from ${importer}`;
    refusals.set(message, { ...found, ...placeOf(importer), ...(line > 0 && { line }) });
    return new Error(message);
  }

  return {
    nameOf,
    placeOf,
    refusals,
    settings,
    resolve(importer: string, specifier: string): string | undefined {
      const from = files.get(importer);
      if (!from) return files.has(specifier) ? specifier : undefined;
      if (isBuiltin(specifier)) return nodeModule(importer, from, specifier);
      const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(specifier) ?? [];
      const inherited = settings.passesQueriesOn ? (/\?.*/.exec(importer)?.[0] ?? '') : '';
      try {
        return nameOf(find(from, path), query + inherited);
      } catch (error) {
        const name = `${specifier} for ${importer}`;
        made.set(name, errorFor(error, importer, from, specifier));
        return name;
      }
    },
    read(name: string): string {
      const [found, other = ''] = [files.get(name), made.get(name)];
      if (other instanceof Error) throw other;
      if (!found) return other;
      const text = readText(found.file);
      if (found.file.endsWith('.json')) return `export default JSON.parse(${quote(text)});`;
      const code = withListsExported(text.replace(/^#!/, '//'));
      if (!code.includes('import.meta')) return code;
      const filename = unescapeUrl(new URL(name).pathname);
      // On the first line, so that line numbers stay true.
      return `Object.assign(import.meta, ${quote({ url: name, filename, dirname: posix.dirname(filename) })});${code}`;
    },
  };
}

export type Finder = ReturnType<typeof createFinder>;
