import { posix } from 'node:path';
import { groupBy } from '../lists.ts';
import type { Entry, Link } from '../model.ts';
import type { Manifest } from '../read/manifest.ts';
import { findEntries } from './entries.ts';
import { createFinder, packageOf } from './paths.ts';
import type { Source } from './sources.ts';

/** The names that a package exports, each with the package that it is said to come from, if any. */
export interface Exports {
  names: Map<string, string | undefined>;
  /** The packages of which it passes on everything. */
  wholes: string[];
}

/** Any two packages may have a name or two in common. A duel engine has three. */
const TELLING_NAMES = 3;
const DECLARED = /\bexport\s+(?:(?:async\s+)?function\b\s*\*?|(?:class|const|let|var)\b)\s*([\w$]+)/g;
const LISTED = /\bexport\s*(?:(?:const|let|var)\s*)?\{([^{}]*)\}/g;

const namesIn = (text: string) => [
  ...[...text.matchAll(DECLARED)].map(([, name = '']) => name),
  ...[...text.matchAll(LISTED)].flatMap(([, list = '']) => list.match(/[\w$]+(?=\s*(,|$))/g) ?? []),
];

/** A package's entries, and the files of which they pass on everything. */
export function exportedFiles(manifest: Manifest, sources: Source[]): Source[] {
  const find = createFinder(sources);
  const files = new Set(findEntries(manifest, sources, find) ?? sources.filter(({ loaded }) => loaded));
  for (const { path, imports } of files) {
    for (const { specifier, forwards } of imports) {
      const local =
        specifier.startsWith('.') && forwards?.has('*') && find.at(`${posix.dirname(path)}/${specifier}`);
      if (local) files.add(local);
    }
  }
  return [...files];
}

export function exportsOf(manifest: Manifest, sources: Source[]): Exports {
  const found: Exports = { names: new Map(), wholes: [] };
  for (const { text = '', medium, imports } of exportedFiles(manifest, sources)) {
    const own = medium === 'code' ? namesIn(text) : [];
    for (const name of own) found.names.set(name, found.names.get(name));
    for (const { specifier, forwards, taken = [] } of imports) {
      const isLocal = specifier.startsWith('.');
      const passed = forwards?.keys() ?? taken.filter((name) => name !== 'default' && own.includes(name));
      for (const name of isLocal ? [] : passed) {
        if (name === '*') found.wholes.push(packageOf(specifier));
        else found.names.set(name, packageOf(specifier));
      }
    }
  }
  // A part of a string keeps the whole of it in memory, unless it is copied.
  return structuredClone(found);
}

/** Whether what is taken from a package is what it has from an author: under the author's names, or passed straight on. */
function isPassedOn(taken: Set<string>, middle: Exports, author: Entry, { names }: Exports): boolean {
  const theirs = [...names.keys()].filter((name) => name !== 'default');
  const same = theirs.filter((name) => middle.names.has(name));
  const passed = [
    ...(middle.wholes.includes(author.name) ? theirs : []),
    ...(same.length >= TELLING_NAMES ? same : []),
    ...[...middle.names].flatMap(([name, from]) => (from === author.name ? name : [])),
  ];
  return passed.some((name) => taken.has('*') || taken.has(name));
}

/** Marks the uses that take a lower level's work through a go-between, and give its author nothing. */
export function markPassedOn(links: Link[], exported: Map<Entry, Exports>): void {
  const uses = links.filter(
    ({ kind, idle, illustration, user, used }) =>
      (kind === 'dependency' || kind === 'copy') &&
      !idle &&
      !illustration &&
      used.level.rank < user.level.rank,
  );
  const usesOf = groupBy(uses, ({ user }) => user);
  for (const link of uses) {
    const { user, used, taken } = link;
    const middle = exported.get(used);
    if (!taken || !middle || link.token) continue;
    const origin = usesOf.get(used)?.find(({ used: author }) => {
      const theirs = exported.get(author);
      const isCredited = usesOf.get(user)?.some((other) => other.used === author);
      if (!theirs || isCredited || [user.team, used.team].includes(author.team)) return false;
      return isPassedOn(taken, middle, author, theirs);
    });
    if (origin) Object.assign(link, { token: 'passed-on', origin: origin.used.name });
  }
}
