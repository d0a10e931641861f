import { phrasesOf } from '@manyhands/languages';
import { messages } from './messages/index.ts';

export const phrase = phrasesOf(messages);
