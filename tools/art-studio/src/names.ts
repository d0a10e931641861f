// A package's name must be in Latin letters, and a pack's title need not be.
import { latinDigits } from '@manyhands/core';
import { titleOf, type Work } from './work.ts';

/** Persian and Hebrew letters, by the Latin ones that are nearest in sound. */
const SOUNDS = {
  a: 'اعאע',
  b: 'بב',
  ch: 'چח',
  d: 'دד',
  f: 'فף',
  g: 'گג',
  gh: 'غق',
  h: 'حهةה',
  j: 'ج',
  k: 'کكכק',
  kh: 'خך',
  l: 'لל',
  m: 'مמם',
  n: 'نנן',
  o: 'وו',
  p: 'پפ',
  r: 'رר',
  s: 'ثسصס',
  sh: 'شש',
  t: 'تطטת',
  ts: 'צץ',
  i: 'یيىי',
  z: 'ذزضظז',
  zh: 'ژ',
};
const LATIN = new Map(
  Object.entries(SOUNDS).flatMap(([latin, letters]) => [...letters].map((letter) => [letter, latin])),
);
const LONGEST = 60;

const inLatin = (text: string) =>
  latinDigits(text.normalize('NFKD'))
    .replace(/\p{M}|[\u0640\u05f3\u05f4]/gu, '')
    .replace(/\p{L}/gu, (letter) => LATIN.get(letter) ?? letter);

export const slug = (text: string): string =>
  text
    .toLowerCase()
    .match(/[a-z\d][a-z\d._]*/g)
    ?.join('-') ?? '';

/** The class id, or nothing. One that cannot be a scope is not tidied into one, which might be a classmate's. */
export const typedScope = ({ scope }: Work): string =>
  /^@?([a-z\d][a-z\d._-]*)$/.exec(
    scope
      .replace(/\p{Cf}/gu, '')
      .trim()
      .toLowerCase(),
  )?.[1] ?? '';

export const withScope = (scope: string, short: string): string => (scope ? `@${scope}/${short}` : short);

export const withoutScope = (name: string): string => name.replace(/.*\//, '');

/** The name that the artist gave. Without one, it is made from the title, and is none of those that are `taken`. */
export function packageName(work: Work, scope: string, taken: readonly string[]): string {
  const given = slug(inLatin(work.name));
  if (given) return withScope(scope, given);
  const made = slug(inLatin(titleOf(work, 'en')))
    .slice(0, LONGEST)
    .replace(/[._-]+$/, '');
  const wanted = withScope(scope, made || 'art');
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted}-${count}`;
  return name;
}
