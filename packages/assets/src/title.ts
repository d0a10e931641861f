import type { en } from './messages/en.ts';
import { messages } from './messages/index.ts';

/** A pack's title in each language. */
export const titleOf = (id: keyof typeof en): Record<string, string> =>
  Object.fromEntries(
    Object.entries(messages).map(([language, book]) => [language, `${book[id] ?? messages.en[id]}`]),
  );
