import { InputError } from '@manyhands/languages';
import { isKit } from '@manyhands/package-format';
import { phrase } from '../phrase.ts';
import type { Choice, Slot } from './choice.ts';
import { artList, writeConfig } from './config.ts';
import { type Listing, partsOf } from './gallery.ts';
import { createImports, literal, type Names, partsIn, specifier } from './imports.ts';
import { CLASSIC_GAME } from './kit-game.ts';

/**
 * What an app begins as: a `config` for the shell, that config with a `presenter` and rules of the student's on top, or
 * a page that draws its own `canvas` from a three-function engine.
 */
export type AppStart = 'config' | 'presenter' | 'canvas';

const REFERENCE_ENGINE = { listing: CLASSIC_GAME, entry: '.', export: 'createClassicEngine' };

/** Whether an app of this start would really use a package. Points are promised only for those. */
export function fitsStart(start: AppStart, slot: Slot, listing: Listing): boolean {
  if (start !== 'canvas' || slot === 'art' || slot === 'tutorials') return true;
  return slot === 'games' && (listing.name === CLASSIC_GAME.name || partsOf(listing, 'engine').length > 0);
}

function writeParts(title: string, choice: Choice, file?: Names): string {
  for (const [slot, listings] of Object.entries(choice)) {
    const misfit = listings.find((listing) => !fitsStart('canvas', slot as Slot, listing));
    if (misfit) throw new InputError(phrase('not-for-canvas', { name: misfit.name }));
  }
  const engines = choice.games.filter(({ name }) => !isKit(name));
  if (engines.length > 1) throw new InputError(phrase('one-engine'));
  const { nameOf, lines } = createImports(file);
  const [engine] = partsIn(engines, 'engine');
  const body = [
    'export default {',
    `  name: ${literal(title)},`,
    `  loadEngine: () => ${engine ? `import(${literal(specifier(engine))})` : `${nameOf(REFERENCE_ENGINE)}()`},`,
    `  art: ${artList(choice, nameOf)},`,
    '};',
  ];
  return [...lines(), '', ...body, ''].join('\n');
}

/** The name, with no ending, of the file that holds an app's picks. */
export const picksFileOf = (start: AppStart): string => (start === 'canvas' ? 'parts' : 'config');

/** The text of that file. */
export const writePicks = (start: AppStart, title: string, choice: Choice, file?: Names): string =>
  start === 'canvas'
    ? writeParts(title, choice, file)
    : writeConfig(title, choice, start === 'presenter', file);
