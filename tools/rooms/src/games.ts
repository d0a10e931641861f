import type { ArtPack, Bot, Game, Presenter } from '@manyhands/core';
import type { GameInfo } from './protocol.ts';

// biome-ignore lint/suspicious/noExplicitAny: one server holds games of unrelated types
type Any = any;

export type AnyGame = Game<Any, Any, Any, Any, Any>;
export type AnyBot = Bot<Any, Any>;
export type AnyPresenter = Presenter<Any, Any, Any, Any>;
export type AnyEvents = Record<string, unknown[]>;

export interface HostedGame {
  game: AnyGame;
  /**
   * By level; the last also stands in for people. They think on the server's thread, so give quick ones.
   * Without any, bots pick a listed action at random.
   */
  bots?: Record<string, AnyBot>;
  /** The sets of options that a room may choose from, by name. Players can give no others. */
  variants?: Record<string, object>;
  /** Milliseconds before each of a bot's moves. 600 by default. */
  pace?: number;
  /** The source of an ES module that exports the game and its presenter, for pages that lack them. */
  module?: string;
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

export interface GameParts {
  game: AnyGame;
  presenter: AnyPresenter;
  bots: Record<string, AnyBot>;
  art: ArtPack[];
}

function members(value: unknown, depth: number): [string, Any][] {
  const own = depth && typeof value === 'object' ? Object.entries({ ...value }) : [];
  return [...own, ...own.flatMap(([, inner]) => members(inner, depth - 1))];
}

/** Finds, by their shapes, each game among a module's exports that has a presenter there too. */
export function findGames(exports: object): GameParts[] {
  // Two levels down is enough for an entry's `export default { game, presenter }`.
  const named = members(exports, 3);
  const distinct = [...new Map(named.map((member) => [member[1], member])).values()];
  const having = (...methods: string[]) =>
    distinct.filter(([, value]) => methods.every((method) => typeof value?.[method] === 'function'));
  const art = distinct.flatMap(([, value]) =>
    value?.format && (value.pictures ?? value.sounds ?? value.effects) ? [value] : [],
  );

  return having('setup', 'due', 'actions', 'apply', 'outcome').flatMap(([, game]) => {
    const presenter = having('scene').find(([, { game: id }]) => id === game.id)?.[1];
    const bots = having('choose').filter(([, { game: id = game.id }]) => id === game.id);
    // `strong` is the kit's name for a bot that searches, and one of those would hold up every room.
    return presenter
      ? [{ game, presenter, bots: Object.fromEntries(bots.filter(([name]) => name !== 'strong')), art }]
      : [];
  });
}
