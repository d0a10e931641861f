import { inspect } from 'node:util';
import { InputError } from '@manyhands/languages';
import { isKit, type Provided, type Role } from '@manyhands/package-format';
import { phrase } from '../phrase.ts';
import type { Choice } from './choice.ts';
import { ASSETS, CANVAS, KIT_LISTINGS, type Listing, partsOf } from './gallery.ts';
import { CLASSIC_GAME, KIT_GAMES } from './kit-game.ts';

type Part = Provided & { listing: Listing };
type Import = Pick<Part, 'entry' | 'export'> & { listing: Pick<Listing, 'name'> };

const IDENTIFIER = /^[a-z_$][\w$]*$/i;
const ARENA = '@manyhands/arena';
const SEARCH_BOT = { listing: { name: ARENA }, entry: '.', export: 'searchBot' };

/** Any text as a string literal. */
const literal = (text: string) =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (sign) => (sign === '\\"' ? '"' : sign === "'" ? "\\'" : sign))}'`;
const asKey = (text: string) => (/^[a-z]+$/i.test(text) ? text : literal(text));
const asCode = (value: unknown): string =>
  inspect(value, { depth: null, breakLength: Infinity, compact: true });
const specifier = ({ listing, entry }: Omit<Import, 'export'>) => listing.name + entry.slice(1);
const partsIn = (listings: readonly Listing[], role: Role): Part[] =>
  listings.flatMap((listing) => partsOf(listing, role).map((part) => ({ ...part, listing })));

/** Gives each part a name of its own, and writes the imports for those that were asked for. */
function createImports() {
  const bySpecifier = new Map<string, Map<string, string>>();
  const taken = new Set<string>();

  function freshName({ listing, export: exported }: Import): string {
    // A class's names start with their scope, so none is a reserved word or a name of the kit's.
    const words = `${listing.name} ${exported === 'default' ? '' : exported}`.match(/[a-z\d]+/gi) ?? [];
    const joined = [...new Set(words)].map((word, at) =>
      at ? word[0]?.toUpperCase() + word.slice(1) : word,
    );
    const stem = isKit(listing.name) ? exported : joined.join('').replace(/^(\d|[a-z\d]*$)/, '_$1');
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = stem + count;
    taken.add(name);
    return name;
  }

  return {
    nameOf(part: Import): string {
      const names = bySpecifier.get(specifier(part)) ?? new Map<string, string>();
      bySpecifier.set(specifier(part), names);
      const name = names.get(part.export) ?? freshName(part);
      names.set(part.export, name);
      return name;
    },
    lines: () =>
      [...bySpecifier]
        .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
        .map(([from, names]) => {
          const named = [...names]
            .filter(([exported]) => exported !== 'default')
            .map(([exported, name]) =>
              exported === name
                ? name
                : `${IDENTIFIER.test(exported) ? exported : literal(exported)} as ${name}`,
            )
            .sort();
          const bindings = [names.get('default') ?? [], named.length ? `{ ${named.join(', ')} }` : []].flat();
          return `import ${bindings.join(', ')} from ${literal(from)};`;
        }),
  };
}

function theOnly(parts: Part[], id: string): Part | undefined {
  const [first, ...others] = parts.filter(({ game }) => game === id);
  const rival = others.find(({ listing }) => listing !== first?.listing);
  if (rival)
    throw new InputError(
      phrase('same-game', { first: first?.listing.name ?? '', second: rival.listing.name, id }),
    );
  return first;
}

/** The title in a config that was written here, unless it has since become more than plain text. */
export function titleIn(config: string): string | undefined {
  return /^ {2}name: '((?:[^'\\\r\n]|\\['\\])*)',\r?$/m.exec(config)?.[1]?.replace(/\\(.)/g, '$1');
}

/** The text of an app's config.js, which really imports every choice but the tutorials, and the kit's parts that it uses. */
export function writeConfig(title: string, choice: Choice): { text: string; kit: string[] } {
  const { nameOf, lines } = createImports();
  const picked = choice.games.length
    ? choice.games
    : KIT_LISTINGS.filter(({ name }) => name === CLASSIC_GAME.name);
  const engines = picked.flatMap((listing) => partsIn([listing], 'engine').slice(0, 1));
  const [games, presenters] = [partsIn(picked, 'game'), partsIn(picked, 'presenter')];
  const ids = new Set([
    ...engines.map(() => CLASSIC_GAME.id),
    ...[...games, ...presenters].flatMap(({ game }) => game ?? []),
  ]);
  const idle = choice.bots.find(
    (listing) => !partsOf(listing, 'bot').some(({ game }) => !game || ids.has(game)),
  );
  if (idle)
    throw new InputError(
      phrase('bot-without-game', { name: idle.name, game: partsOf(idle, 'bot')[0]?.game ?? '' }),
    );

  function entryFor(id: string): string[] {
    const kitPart = (role: Role) => theOnly(partsIn(KIT_LISTINGS, role), id);
    const inClass = (parts: Part[]) =>
      theOnly(
        parts.filter(({ listing }) => !isKit(listing.name)),
        id,
      );
    const game = inClass(games) ?? kitPart('game');
    const presenter = inClass(presenters) ?? kitPart('presenter');
    if (!game || !presenter)
      throw new InputError(
        phrase(game ? 'no-presenter' : 'no-rules', { name: (game ?? presenter)?.listing.name ?? '', id }),
      );

    const bots = partsIn([game.listing, ...choice.bots], 'bot').filter((bot) => (bot.game ?? id) === id);
    const builtIn = KIT_GAMES.find(({ name }) => name === game.listing.name);
    const levelOf = ({ listing, entry, export: exported }: Part) => {
      const [level] = Object.entries(builtIn?.bots ?? {}).find(([, bot]) => bot.export === exported) ?? [];
      if (isKit(listing.name)) return level ?? 'normal';
      const alone = bots.filter((bot) => bot.listing === listing).length === 1;
      return alone ? listing.name : `${specifier({ listing, entry })} ${exported}`;
    };
    const written = (bot: Part) => `${asKey(levelOf(bot))}: ${nameOf(bot)}`;
    const classmates = bots.filter(({ listing }) => !isKit(listing.name));
    // The shell starts with the bot named normal, or else the last, so classmates' bots take its place.
    const kits = bots.filter(
      (bot) => isKit(bot.listing.name) && (classmates.length === 0 || levelOf(bot) !== 'normal'),
    );
    const levels = [
      ...kits.map(written),
      ...(builtIn && !builtIn.bots.hard ? [`hard: ${nameOf(SEARCH_BOT)}(${nameOf(game)})`] : []),
      ...classmates.map(written),
    ];
    const classic = (id === CLASSIC_GAME.id ? engines : []).map(
      (engine) => `    ${literal(engine.listing.name)}: () => import(${literal(specifier(engine))}),`,
    );
    const oneLine = `bots: { ${levels.join(', ')} },`;
    return [
      `game: ${nameOf(game)},`,
      `presenter: ${nameOf(presenter)},`,
      ...(levels.length === 0
        ? []
        : oneLine.length < 100
          ? [oneLine]
          : ['bots: {', ...levels.map((level) => `  ${level},`), '},']),
      ...(builtIn?.variants ? [`variants: ${asCode(builtIn.variants)},`] : []),
      ...(builtIn?.pace ? [`pace: ${builtIn.pace},`] : []),
      ...(classic.length && engines[0]
        ? [
            'classic: {',
            `  table: ${nameOf({ listing: CLASSIC_GAME, ...CLASSIC_GAME.classicTable } as Import)},`,
            '  engines: {',
            ...classic,
            '  },',
            `  first: ${literal(engines[0].listing.name)},`,
            '},',
          ]
        : []),
    ];
  }

  const entries = [...ids].flatMap((id) => [
    '    {',
    ...entryFor(id).map((line) => `      ${line}`),
    '    },',
  ]);
  const [renderer] = partsIn([...choice.renderer, CANVAS], 'renderer') as [Part];
  // Meadow fills every slot of the kit's games, so a pack may hold as little as one drawing.
  const art = new Set([...partsIn(choice.art, 'art'), ...partsIn([ASSETS], 'art').slice(0, 1)].map(nameOf));
  const body = [
    "/** @type {import('@manyhands/app-shell').AppConfig} */",
    'export default {',
    `  name: ${literal(title)},`,
    `  renderer: ${renderer.factory === false ? '() => ' : ''}${nameOf(renderer)},`,
    `  art: [${[...art].join(', ')}],`,
    '  games: [',
    ...entries,
    '  ],',
    '};',
  ];
  const kit = [ARENA, ...KIT_LISTINGS.map(({ name }) => name)].filter((name) =>
    lines().some((line) => line.includes(`'${name}`)),
  );
  return { text: [...lines(), '', ...body, ''].join('\n'), kit };
}
