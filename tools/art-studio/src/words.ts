import { messages } from './messages/index.ts';

export type Word = keyof typeof messages.en;

export const isWord = (key: string): key is Word => key in messages.en;
