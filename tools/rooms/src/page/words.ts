import { createTranslator, type Params } from '@manyhands/core';
import type { SeatState } from '../protocol.ts';
import type { Playable } from './config.ts';
import { en } from './messages/en.ts';
import { fa } from './messages/fa.ts';
import { he } from './messages/he.ts';

const messages = { en, fa, he };

export const LANGUAGES = Object.entries(messages).map(([tag, book]) => [tag, book['own name']] as const);

export const chooseLanguage = (chosen: string | undefined): string =>
  [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])].find(
    (tag) => tag && Object.hasOwn(messages, tag),
  ) ?? 'en';

export type Words = ReturnType<typeof wordsIn>;

export function wordsIn(language: string) {
  const translate = createTranslator(language, messages);
  const say = (key: keyof typeof en, params?: Params) => translate({ key, params });
  /** One of the game's own messages, if its presenter has it. */
  function ofGame({ presenter }: Playable, key: string) {
    const word = createTranslator(language, presenter.messages)({ key });
    return word === key ? undefined : word;
  }
  const level = (name: string) =>
    name === 'easy' || name === 'normal' || name === 'hard' ? say(name) : name;
  return {
    language,
    say,
    ofGame,
    level,
    number: (value: number) => translate(value),
    title: (playable: Playable) => ofGame(playable, 'title') ?? playable.game.id,
    variant: (playable: Playable, name: string) => ofGame(playable, name) ?? name,
    sitter: ({ name, bot }: SeatState, seat: number) =>
      name || (bot === undefined ? say('player', { number: seat + 1 }) : level(bot)),
  };
}

/** Reads a code as it is typed or pasted: with spaces, in Persian or Arabic digits, or as a whole link. */
export function readCode(typed: string): string | undefined {
  const digits = typed
    .slice(typed.lastIndexOf('#') + 1)
    .replace(/[۰-۹٠-٩]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[\s\p{Cf}\p{Pd}]/gu, '');
  return /^\d{6}$/.test(digits) ? digits : undefined;
}
