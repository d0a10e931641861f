import { inspect } from 'node:util';
import { InputError } from '@manyhands/languages';
import { isKit, type Role } from '@manyhands/package-format';
import { phrase } from '../phrase.ts';
import type { Choice } from './choice.ts';
import { ASSETS, CANVAS, KIT_LISTINGS, partsOf } from './gallery.ts';
import { createImports, type Import, literal, type Names, type Part, partsIn, specifier } from './imports.ts';
import { CLASSIC_GAME, KIT_GAMES } from './kit-game.ts';

const SEARCH_BOT = { listing: { name: '@manyhands/arena' }, entry: '.', export: 'searchBot' };
/** The `presenter` start's own file, which adds the student's work to a game's entry. */
export const EXTEND = { listing: { name: './extend.js' }, entry: '.', export: 'extend' };

const asKey = (text: string) => (/^[a-z]+$/i.test(text) ? text : literal(text));
const asCode = (value: unknown): string =>
  inspect(value, { depth: null, breakLength: Infinity, compact: true });

/** Meadow fills every slot of the kit's games, so a pack may hold as little as one drawing. */
export function artList({ art }: Choice, nameOf: (part: Import) => string): string {
  const packs = [...partsIn(art, 'art'), ...partsIn([ASSETS], 'art').slice(0, 1)];
  return `[${[...new Set(packs.map(nameOf))].join(', ')}]`;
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

/** The text of an app's config.js, which really imports every choice but the tutorials. */
export function writeConfig(title: string, choice: Choice, isExtended: boolean, file?: Names): string {
  const { nameOf, lines } = createImports(file);
  const shown = partsIn(choice.presenters, 'presenter');
  const usual = KIT_GAMES.find(({ id }) => shown.some(({ game }) => game === id)) ?? CLASSIC_GAME;
  const picked = choice.games.length ? choice.games : KIT_LISTINGS.filter(({ name }) => name === usual.name);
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
  const unseen = choice.presenters.find(
    (listing) => !partsOf(listing, 'presenter').some(({ game = '' }) => ids.has(game)),
  );
  if (unseen) {
    const game = partsOf(unseen, 'presenter')[0]?.game ?? '';
    throw new InputError(phrase('presenter-without-game', { name: unseen.name, game }));
  }
  if (isExtended && !ids.has(CLASSIC_GAME.id))
    throw new InputError(phrase('start-without-game', { game: CLASSIC_GAME.id }));

  function entryFor(id: string): string[] {
    const kitPart = (role: Role) => theOnly(partsIn(KIT_LISTINGS, role), id);
    const inClass = (parts: Part[]) =>
      theOnly(
        parts.filter(({ listing }) => !isKit(listing.name)),
        id,
      );
    const game = inClass(games) ?? kitPart('game');
    const presenter = theOnly(shown, id) ?? inClass(presenters) ?? kitPart('presenter');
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

  const entries = [...ids].flatMap((id) => {
    const [open, close] = isExtended && id === CLASSIC_GAME.id ? [`${nameOf(EXTEND)}({`, '})'] : '{}';
    return [`    ${open}`, ...entryFor(id).map((line) => `      ${line}`), `    ${close},`];
  });
  const [renderer] = partsIn([...choice.renderer, CANVAS], 'renderer') as [Part];
  const art = artList(choice, nameOf);
  const body = [
    "/** @type {import('@manyhands/app-shell').AppConfig} */",
    'export default {',
    `  name: ${literal(title)},`,
    `  renderer: ${renderer.factory === false ? '() => ' : ''}${nameOf(renderer)},`,
    `  art: ${art},`,
    '  games: [',
    ...entries,
    '  ],',
    '};',
  ];
  return [...lines(), '', ...body, ''].join('\n');
}
