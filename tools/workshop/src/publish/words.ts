import { phrasesOf } from '@manyhands/languages';
import { sayerOf } from '../say.ts';
import { messages } from './messages/index.ts';

export const phrase = phrasesOf(messages);
export const sayIn = sayerOf(phrase);
