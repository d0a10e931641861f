import type { AnyBot, GameDescription } from '@manyhands/core';
import type { GameInfo } from './protocol.ts';

export type AnyEvents = Record<string, unknown[]>;

/**
 * The last bot also stands in for people, and without any, bots pick a listed action at random. They think on the
 * server's thread, so give quick ones. Players can choose among the variants, and can give no other options.
 */
export interface HostedGame extends GameDescription {
  /** The source of an ES module that exports the game and its presenter, for pages that lack them. */
  readonly module?: string;
}

/** Leaves out the strongest bot, which would hold up every room while it thought. */
export function forRooms(description: GameDescription): HostedGame {
  const { hard, strong, ...bots } = description.bots ?? {};
  return { ...description, bots };
}

export const anyMove: AnyBot = {
  choose: ({ actions, chance }) => (actions.length ? chance.pick(actions) : undefined),
};

export const botsOf = ({ bots = {} }: HostedGame): Record<string, AnyBot> =>
  Object.keys(bots).length ? bots : { easy: anyMove };

export const usualLevel = (hosted: HostedGame): string => Object.keys(botsOf(hosted)).at(-1) as string;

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
