import type { Catalogues } from '@manyhands/core';
import { handingIn } from './handing-in.ts';
import { making } from './making.ts';
import { packs } from './packs.ts';
import { photos } from './photos.ts';
import { slotNames } from './slots.ts';

export const LANGUAGES = { en: 'English', fa: 'فارسی', he: 'עברית' };

/** Each wording is in the order of `LANGUAGES`. The Persian and Hebrew are model-made translations. */
const table = { ...making, ...photos, ...handingIn, ...packs, ...slotNames } satisfies Record<
  string,
  readonly [string, string, string]
>;

export type Word = keyof typeof table;

export const isWord = (key: string): key is Word => key in table;

export const words: Catalogues = Object.fromEntries(
  Object.keys(LANGUAGES).map((language, column) => [
    language,
    Object.fromEntries(Object.entries(table).map(([key, wordings]) => [key, wordings[column] as string])),
  ]),
);
