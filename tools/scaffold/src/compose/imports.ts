import { isKit, type Provided, type Role } from '@manyhands/package-format';
import { type Listing, partsOf } from './gallery.ts';

export type Part = Provided & { listing: Listing };
export type Import = Pick<Part, 'entry' | 'export'> & { listing: Pick<Listing, 'name'> };

/** The names in a file that is there already. A part keeps the one that it has, and a new part takes none of them. */
export interface Names {
  words: ReadonlySet<string>;
  bindings: readonly { from: string; exported: string; local: string }[];
}

const IDENTIFIER = /^[a-z_$][\w$]*$/i;

/** Any text as a string literal. */
export const literal = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (sign) => (sign === '\\"' ? '"' : sign === "'" ? "\\'" : sign))}'`;
export const specifier = ({ listing, entry }: Omit<Import, 'export'>): string =>
  listing.name + entry.slice(1);
export const partsIn = (listings: readonly Listing[], role: Role): Part[] =>
  listings.flatMap((listing) => partsOf(listing, role).map((part) => ({ ...part, listing })));

export function importLine(from: string, names: [exported: string, local: string][]): string {
  const named = names
    .filter(([exported]) => exported !== 'default')
    .map(([exported, name]) =>
      exported === name ? name : `${IDENTIFIER.test(exported) ? exported : literal(exported)} as ${name}`,
    )
    .sort();
  const bindings = [
    new Map(names).get('default') ?? [],
    named.length ? `{ ${named.join(', ')} }` : [],
  ].flat();
  return `import ${bindings.join(', ')} from ${literal(from)};`;
}

/** Gives each part a name of its own, and writes the imports for those that were asked for. */
export function createImports(file?: Names) {
  const bySpecifier = new Map<string, Map<string, string>>();
  const taken = new Set<string>(file?.words);

  function freshName({ listing, export: exported }: Import): string {
    // A class's names start with their scope, so none is a reserved word or a name of the kit's.
    const words = `${listing.name} ${exported === 'default' ? '' : exported}`.match(/[a-z\d]+/gi) ?? [];
    const joined = [...new Set(words)].map((word, at) =>
      at ? word[0]?.toUpperCase() + word.slice(1) : word,
    );
    const isPlain = isKit(listing.name) || listing.name.startsWith('.');
    const stem = isPlain ? exported : joined.join('').replace(/^(\d|[a-z\d]*$)/, '_$1');
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = stem + count;
    taken.add(name);
    return name;
  }

  const known = (part: Import) =>
    file?.bindings.find(({ from, exported }) => from === specifier(part) && exported === part.export)?.local;

  return {
    nameOf(part: Import): string {
      const names = bySpecifier.get(specifier(part)) ?? new Map<string, string>();
      bySpecifier.set(specifier(part), names);
      const name = names.get(part.export) ?? known(part) ?? freshName(part);
      names.set(part.export, name);
      return name;
    },
    lines: () =>
      [...bySpecifier]
        .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
        .map(([from, names]) => importLine(from, [...names])),
  };
}
