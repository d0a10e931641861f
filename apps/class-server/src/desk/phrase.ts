import { InputError, phrasesOf, type Values } from '@manyhands/languages';
import { messages } from './messages/index.ts';

export type Key = keyof typeof messages.en;

export const phrase = phrasesOf(messages);

/** Something that the teacher can put right. The page that they came from shows it. */
export const slip = (key: Key, params?: Values) => new InputError(phrase(key, params));
