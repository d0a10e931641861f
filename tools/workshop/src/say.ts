import { messageOf, type Phrase, type Values } from '@manyhands/languages';

/** From a catalogue's `phrase`, what says its messages in a language. */
export const sayerOf =
  <Key extends string>(phrase: (key: Key, params?: Values) => Phrase) =>
  (language: string) =>
  (key: Key, params?: Values): string =>
    messageOf(phrase(key, params), language);
