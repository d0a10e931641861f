import type { Catalogues } from '@manyhands/core';
import { inEachLanguage, LANGUAGES } from '@manyhands/languages';
import { messages } from '../messages/index.ts';
import { slotNames } from './slots.ts';

export type Word = keyof typeof messages.en | keyof typeof slotNames;

export const words: Catalogues = inEachLanguage((language) => {
  const slots = Object.entries(slotNames).map(([key, names]) => [
    key,
    names[LANGUAGES.indexOf(language)] ?? names[0],
  ]);
  return { ...(messages as Catalogues)[language], ...Object.fromEntries(slots) };
});

export const isWord = (key: string): key is Word => key in messages.en || key in slotNames;
