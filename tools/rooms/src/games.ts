import { type AnyBot, chooseAtRandom, type GameDescription } from '@manyhands/core';
import type { About } from '@manyhands/packed-games';
import type { GameInfo } from './protocol.ts';

export type AnyEvents = Record<string, unknown[]>;

/** These levels would hold up their room while they thought, so they get a thread of their own where they can. */
export const isSlow = (level: string): boolean => level === 'hard' || level === 'strong';

export const anyMove: AnyBot = { choose: chooseAtRandom };

export const botsOf = ({ bots = {} }: GameDescription): Record<string, AnyBot> =>
  Object.keys(bots).every(isSlow) ? { easy: anyMove, ...bots } : bots;

/** The last bot that is not slow, which also stands in for people. */
export const usualLevel = (hosted: GameDescription): string =>
  Object.keys(botsOf(hosted)).findLast((level) => !isSlow(level)) as string;

export function describeGame(hosted: GameDescription): GameInfo {
  const { id, version, players, realTime } = hosted.game;
  const [variants, bots] = [Object.keys(hosted.variants ?? {}), Object.keys(botsOf(hosted))];
  return { key: id, id, version, players, variants, bots, realTime: !!realTime };
}

export const addressOf = (hash: string): string => `games/${hash}.json`;

export function describePacked(about: About): GameInfo {
  const { key, id, version, players, realTime, bots, presenter } = about;
  const variants = Object.keys(about.variants ?? {});
  const words = Object.entries(presenter.messages ?? {}).map(([language, book]) => [
    language,
    Object.fromEntries(['title', ...variants].flatMap((name) => (book[name] ? [[name, book[name]]] : []))),
  ]);
  return {
    ...{ key, id, version, players, variants, realTime },
    bots: bots.every(isSlow) ? ['easy', ...bots] : [...bots],
    packed: {
      package: about.package,
      artId: about.artId,
      hasArt: about.hasArt,
      hasEngine: about.hasEngine,
      words: Object.fromEntries(words),
    },
  };
}
