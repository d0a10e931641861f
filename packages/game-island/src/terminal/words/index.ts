import type { Catalogues, Message, Params, Text } from '@manyhands/core';
import { RESOURCES, type Resource } from '../../cards.ts';
import { words } from '../../words/index.ts';
import { en, type Key } from './en.ts';
import { fa } from './fa.ts';
import { he } from './he.ts';

export type { Key };

const PREFIX = 'terminal.';

export const say = (key: Key, params?: Params): Text => ({ key: PREFIX + key, params });

/** A resource's name without its capital. */
export const inSentence = (resource: Resource): Text => ({ key: PREFIX + resource });

function joined(shared: (typeof words)['fa'], own: Record<Key, Message>) {
  const resources = RESOURCES.map((resource) => [resource, `${shared[resource]}`.toLowerCase()]);
  const entries = [...Object.entries(own), ...resources].map(([key, message]) => [PREFIX + key, message]);
  return { ...shared, ...Object.fromEntries(entries) };
}

export const messages: Catalogues = {
  en: joined(words.en, en),
  fa: joined(words.fa, fa),
  he: joined(words.he, he),
};
