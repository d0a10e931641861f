// Only the highest version of a package is scored, so a number is never given to two different packs.
import type { Draft } from '@manyhands/art-import';
import { printOf } from './desk.ts';
import type { Work } from './work.ts';

/** The highest version of a package that has left this browser, or was opened in it. */
export interface Given {
  readonly version: string;
  /** What that version held, or nothing if that is not known. */
  readonly print: string;
  /** It was sent to the class, and no answer came. */
  readonly unanswered?: boolean;
}

/** By package name. Undo does not reach it. */
export type Ledger = { readonly [name: string]: Given | undefined };

const FIRST_SECOND = Date.UTC(2026, 0);

const partsOf = (version: string) => version.split('.', 3).map((part) => Number.parseInt(part, 10) || 0);

export function isAbove(version: string, other: string): boolean {
  const theirs = partsOf(other);
  const gaps = partsOf(version).map((part, at) => part - (theirs[at] ?? 0));
  return (gaps.find(Boolean) ?? 0) > 0;
}

export const highestOf = (versions: readonly string[]): string | undefined =>
  versions.find((version) => !versions.some((other) => isAbove(other, version)));

/** Keeps the higher version of each package. */
export function joinLedgers(ours: Ledger, theirs: Ledger): Ledger {
  const higher = Object.entries(theirs).filter(
    ([name, given]) => !ours[name] || (given && isAbove(given.version, ours[name].version)),
  );
  return { ...ours, ...Object.fromEntries(higher) };
}

/** Files are named by their content, so the settings alone tell two packs apart. */
export const printOfPack = (
  { title, pictures = {}, sounds = {}, effects = {} }: Draft,
  tutorials: Work['tutorials'] = {},
): string => printOf([title, pictures, sounds, effects, tutorials]);

/**
 * An unchanged pack keeps its number, unless the class has that number and `isTheirs` is false, or has a higher one.
 * The class never hears of a download, so a download takes a small step, which no later publish can take too.
 * Nor does another computer, so that step goes by the clock, and the later of two downloads is the higher.
 */
export function versionFor(
  print: string,
  given: Given | undefined,
  published: readonly string[],
  isTheirs: boolean,
  step: 'large' | 'small' = 'large',
): string {
  const top = highestOf(published);
  if (given?.print === print && (!top || isAbove(given.version, top) || (isTheirs && top === given.version)))
    return given.version;
  const highest = highestOf(given ? [given.version, ...published] : published);
  const [major = 0, minor = 0, patch = 0] = partsOf(highest ?? '0.0.0');
  if (step === 'small')
    return `${major}.${minor}.${Math.max(patch + 1, Math.floor((Date.now() - FIRST_SECOND) / 1000))}`;
  return major === 0 ? '1.0.0' : `${major}.${minor + 1}.0`;
}
