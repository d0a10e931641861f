import type { Params, Text } from '@manyhands/core';
import { RESOURCES, type Resource } from '../cards.ts';
import { words, wordsWith } from '../words/index.ts';
import { messages as own } from './messages/index.ts';

export type Key = keyof typeof own.en;

const PREFIX = 'terminal.';

export const say = (key: Key, params?: Params): Text => ({ key: PREFIX + key, params });

/** A resource's name without its capital. */
export const inSentence = (resource: Resource): Text => ({ key: PREFIX + resource });

const books = Object.entries(own).map(([language, book]) => {
  const resources = RESOURCES.map((resource) => [
    resource,
    `${words[language]?.[resource] ?? resource}`.toLowerCase(),
  ]);
  const entries = [...Object.entries(book), ...resources].map(([key, message]) => [PREFIX + key, message]);
  return [language, Object.fromEntries(entries)];
});

export const messages = wordsWith(Object.fromEntries(books));
