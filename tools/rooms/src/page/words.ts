import { createTranslator, latinDigits, type Params } from '@manyhands/core';
import type { SeatState } from '../protocol.ts';
import type { Listed } from './config.ts';
import type { en } from './messages/en.ts';
import { messages } from './messages/index.ts';

export type Words = ReturnType<typeof wordsIn>;

const isKnownLevel = (name: string) => name === 'easy' || name === 'normal' || name === 'hard';

export function wordsIn(language: string) {
  const translate = createTranslator(language, messages);
  const say = (key: keyof typeof en, params?: Params) => translate({ key, params });
  /** One of the game's own messages, if its presenter has it. */
  function ofGame(game: Listed, key: string) {
    const word = createTranslator(language, game.messages)({ key });
    return word === key ? undefined : word;
  }
  const level = (name: string) => (isKnownLevel(name) ? say(name) : say('named bot', { name }));
  return {
    language,
    say,
    ofGame,
    level,
    strength: (name: string) => (isKnownLevel(name) ? say(`plays ${name}`) : name),
    number: (value: number) => translate(value),
    title: (game: Listed) => ofGame(game, 'title') ?? game.info.id,
    /** Many classmates' games may have one title, and so may their engines. */
    fullTitle: (game: Listed) =>
      [
        ofGame(game, 'title') ?? game.info.id,
        ...(game.info.packed ? [`\u2066${game.info.packed.package}\u2069`] : []),
      ].join(' · '),
    variant: (game: Listed, name: string) => ofGame(game, name) ?? name,
    sitter: ({ name, bot }: SeatState, seat: number) =>
      name || (bot === undefined ? say('player', { number: seat + 1 }) : level(bot)),
  };
}

/** Reads a code as it is typed or pasted: with spaces, in Persian or Arabic digits, or as a whole link. */
export function readCode(typed: string): string | undefined {
  const digits = latinDigits(typed.slice(typed.lastIndexOf('#') + 1)).replace(/[\s\p{Cf}\p{Pd}]/gu, '');
  return /^\d{6}$/.test(digits) ? digits : undefined;
}
