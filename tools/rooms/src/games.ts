import type { AnyBot, GameDescription } from '@manyhands/core';
import type { GameInfo } from './protocol.ts';

export type AnyEvents = Record<string, unknown[]>;

/**
 * The last bot that is not slow also stands in for people, and without one, bots pick a listed action at random.
 * Players can choose among the variants, and can give no other options.
 */
export interface HostedGame extends GameDescription {
  /** The source of an ES module that exports the game and its presenter, for pages that lack them. */
  readonly module?: string;
}

/** These levels would hold up every room while they thought, so they get a thread of their own where they can. */
export const isSlow = (level: string): boolean => level === 'hard' || level === 'strong';

export const anyMove: AnyBot = {
  choose: ({ actions, chance }) => (actions.length ? chance.pick(actions) : undefined),
};

export const botsOf = ({ bots = {} }: HostedGame): Record<string, AnyBot> =>
  Object.keys(bots).every(isSlow) ? { easy: anyMove, ...bots } : bots;

export const usualLevel = (hosted: HostedGame): string =>
  Object.keys(botsOf(hosted)).findLast((level) => !isSlow(level)) as string;

export function describeGame(hosted: HostedGame, index: number): GameInfo {
  const { id, version, players, realTime } = hosted.game;
  return {
    id,
    version,
    players,
    variants: Object.keys(hosted.variants ?? {}),
    bots: Object.keys(botsOf(hosted)),
    realTime: !!realTime,
    module: hosted.module === undefined ? undefined : `games/${index}.js`,
  };
}
