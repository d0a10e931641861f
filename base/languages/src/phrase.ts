import { type Catalogues, createTranslator, type Message, textDirection } from '@manyhands/core';

/** A message that is not in any language yet. It is plain data, so it can be sent to another thread. */
export interface Phrase {
  readonly catalogue: Catalogues;
  readonly key: string;
  readonly params?: Values;
}

/** What can be said. A string is said as it is, and a list one part after another. */
export type Wording = string | number | Phrase | Error | readonly Wording[];

/** For a message's `{placeholders}`. The one named `count` chooses the plural form. */
export interface Values {
  readonly [name: string]: Wording;
}

/** Gives the function that makes a catalogue's phrases. Its keys are those of the English. */
export const phrasesOf =
  <Key extends string>(catalogue: Catalogues & { en: Record<Key, Message> }) =>
  (key: Key, params?: Values): Phrase => ({ catalogue, key, params });

/** Takes out the invisible marks that keep a name from reordering a sentence that runs the other way. */
export const withoutIsolates = (text: string): string => text.replace(/[\u2068\u2069]/g, '');

function sayPhrase({ catalogue, key, params = {} }: Phrase, language: string): string {
  const values = Object.entries(params).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : messageOf(value, language),
  ]);
  const said = createTranslator(language, catalogue)({ key, params: Object.fromEntries(values) });
  return textDirection(language) === 'rtl' ? said : withoutIsolates(said);
}

/** Says a `Wording`, or anything that was thrown. An error that carries no `wording` has only its own message. */
export function messageOf(said: unknown, language = 'en'): string {
  if (Array.isArray(said)) return said.map((part) => messageOf(part, language)).join('');
  if (said instanceof Error) return 'wording' in said ? messageOf(said.wording, language) : said.message;
  return (said as Phrase | undefined)?.catalogue ? sayPhrase(said as Phrase, language) : String(said);
}
