import type { SandboxSettings } from './types.ts';

/** The one module that every sandbox has. */
export const TOOLS = 'sandbox:tools';
const TOOLS_SOURCE = "export const { wait, inspect, ask } = globalThis[Symbol.for('sandbox')];";

function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** QuickJS keeps a module for ever, by name. So after a reset, names end in a mark that makes them new. */
export const pathOf = (name: string) => name.replace(/#reset\d+/g, '');

export function createModules({ modules, aliases = {}, finder }: SandboxSettings) {
  const sources = new Map(Object.entries(modules).map(([path, source]) => [tidy(path), source]));
  const paths = new Map(Object.entries(aliases));
  const found = new Set<string>();
  let resets = 0;
  return {
    renew: () => resets++,
    snapshot() {
      const before = resets;
      return () => {
        resets = before;
      };
    },
    has: (path: string) => sources.has(path) || found.has(path),
    resolve(importer: string, specifier: string): string {
      const folder = importer.slice(0, importer.lastIndexOf('/') + 1);
      const name = finder?.resolve(pathOf(importer), specifier);
      if (name !== undefined) found.add(name);
      const path =
        name ?? tidy(/^\.\.?\//.test(specifier) ? folder + specifier : (paths.get(specifier) ?? specifier));
      return resets > 0 ? `${path}#reset${resets}` : path;
    },
    read(path: string): string | undefined {
      if (found.has(path)) return finder?.read(path);
      const source = path === TOOLS ? TOOLS_SOURCE : sources.get(path);
      if (source === undefined) return;
      if (path.endsWith('.json')) return `export default JSON.parse(${JSON.stringify(source)});`;
      if (!source.includes('import.meta')) return source;
      // On the first line, so that line numbers stay true.
      return `import.meta.url = ${JSON.stringify(`file:///${path}`)};${source.replace(/^#!/, '//')}`;
    },
  };
}
