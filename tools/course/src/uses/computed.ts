import { posix } from 'node:path';
import type { Manifest } from '../read/manifest.ts';
import type { Reference } from './names.ts';
import { packageOf } from './paths.ts';
import { isScript } from './roles.ts';
import type { Source } from './sources.ts';
import { isPage } from './tokens.ts';

/** Where a package from outside is loaded, and how much is made of it there. */
export interface Site {
  source: Source;
  offset: number;
  reference: Reference;
  /** The exports that any loaded file refers to. `*` is all of them. */
  taken?: Set<string>;
}

/**
 * The dependencies that an `import(name)` may load, when the name is worked out at run time. `guessed` are the files
 * that spell out such names themselves.
 */
export function computedSites(
  { dependencies }: Manifest,
  sources: Source[],
  guessed: Set<Source>,
): (Site & { name: string })[] {
  const all = sources
    .filter(({ loaded }) => loaded)
    .flatMap((source) => source.imports.map((found) => ({ source, ...found })));
  const computed = all.filter(({ form }) => form === 'computed');
  // A name from another file may be any that a loaded file spells out.
  const mentioned = computed.some(({ specifier }) => specifier)
    ? all.filter(({ form, specifier }) => form === 'mention' && dependencies.has(packageOf(specifier)))
    : [];
  const sites = mentioned.map(({ specifier, source, offset }) => ({
    name: packageOf(specifier),
    source,
    offset,
    reference: 'real' as const,
  }));
  const hasNames =
    sites.length > 0 || all.some(({ form, specifier }) => form === 'path' && isScript(specifier));
  const untold = computed.find(
    ({ source, specifier }) => source.role === 'source' && !guessed.has(source) && !(specifier && hasNames),
  );
  if (!untold) return sites;

  const { source, offset, specifier: isOpen } = untold;
  const comesFrom = (path: string) =>
    source.imports.some(
      ({ specifier, form, isGuess }) =>
        (isGuess || (isOpen && form === 'module')) && posix.basename(specifier) === posix.basename(path),
    );
  const readsPage = /\.(value|dataset|getAttribute)\b/.test(source.text ?? '');
  // It may also come from a page's menu, or from a list in a file of data.
  const isListed = (name: string) =>
    sources.some(({ role, medium, path, text = '' }) => {
      if (role !== 'source') return false;
      if (isPage(path))
        return readsPage && ['="', "='", '<option>'].some((lead) => text.includes(lead + name));
      return medium === 'data' && comesFrom(path) && text.includes(`"${name}`);
    });
  const names = [...dependencies.keys()];
  const listed = names.filter((name) => name.startsWith('@') && isListed(name));
  // A name from anywhere else, such as the page's address, is no sign that a dependency is meant.
  const isAnyMeant =
    comesFrom('package.json') || source.imports.some(({ specifier }) => specifier.endsWith('node_modules/'));
  const reference = listed.length > 0 ? 'real' : 'unknown';
  return [
    ...sites,
    ...(listed.length === 0 && isAnyMeant ? names : listed).map(
      (name) => ({ name: name.toLowerCase(), source, offset, reference }) as const,
    ),
  ];
}
