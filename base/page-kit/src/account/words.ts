import { createTranslator } from '@manyhands/core';
import { chosenLanguage } from '../language.tsx';
import { messages } from './messages/index.ts';

export type Word = keyof typeof messages.en;

export function wordsIn(language: string = chosenLanguage()) {
  const translate = createTranslator(language, messages);
  const say = (key: Word, value = '') => translate({ key, params: { name: value, time: value } });
  return { language, say };
}
