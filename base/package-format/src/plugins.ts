// A package does not register its plugins. They are known among its exports by their shapes.
import type { AnyBot, AnyGame, AnyPresenter, ArtPack, GameDescription } from '@manyhands/core';

type Members = Readonly<Record<string, unknown>>;

interface Plugins {
  game: AnyGame;
  presenter: AnyPresenter;
  bot: AnyBot;
  art: ArtPack;
  description: GameDescription;
}

export type Shape = keyof Plugins;

export interface Exported<Value> {
  readonly name: string;
  readonly value: Value;
}

/** The functions that every game has. */
export const RULES = ['setup', 'due', 'actions', 'apply', 'outcome'] as const;

const isObject = (value: unknown): value is Members => typeof value === 'object' && value !== null;

function isGame(value: Members): boolean {
  const has = (name: string) => typeof value[name] === 'function';
  return RULES.filter(has).length >= 3 || (has('setup') && has('apply'));
}

/** It is lenient, so that the author of a half-finished plugin can be told what it lacks. */
export function shapeOf(value: unknown): Shape | undefined {
  if (!isObject(value)) return undefined;
  if (isGame(value)) return 'game';
  if (typeof value.scene === 'function') return 'presenter';
  if (typeof value.choose === 'function') return 'bot';
  const hasArt = ['pictures', 'sounds', 'effects'].some((list) => isObject(value[list]));
  if (hasArt ? 'format' in value || 'id' in value : 'format' in value && 'id' in value) return 'art';
  return isObject(value.game) && isGame(value.game) ? 'description' : undefined;
}

/** A module's exports. CommonJS has its own a second time, under `default`. */
export function exportsOf(module: object): [string, unknown][] {
  const { default: main, ...others } = module as Members;
  const named = Object.entries(others);
  return main === undefined || named.some(([, value]) => value === main)
    ? named
    : [...named, ['default', main]];
}

/** Each plugin of one shape, once, under the first name that it has. */
export function findPlugins<Wanted extends Shape>(
  shape: Wanted,
  modules: readonly object[],
): Exported<Plugins[Wanted]>[] {
  const found = new Map<unknown, Exported<Plugins[Wanted]>>();
  for (const [name, value] of modules.flatMap(exportsOf)) {
    if (shapeOf(value) === shape && !found.has(value))
      found.set(value, { name, value: value as Plugins[Wanted] });
  }
  return [...found.values()];
}

/** The modules, and the plain objects that they export, as in `export default { game, presenter }`. */
export const withGroups = (modules: readonly object[]): object[] => [
  ...modules,
  ...modules
    .flatMap(exportsOf)
    .flatMap(([, value]) =>
      isObject(value) && (shapeOf(value) ?? 'description') === 'description' ? [value] : [],
    ),
];

/**
 * Each game among the exports. What its own description leaves out is filled in from the presenters and bots beside it,
 * and such bots keep the names of their exports.
 */
export function describeGames(modules: readonly object[]): GameDescription[] {
  const all = withGroups(modules);
  const given = findPlugins('description', all).map(({ value }) => value);
  const [presenters, bots] = [findPlugins('presenter', all), findPlugins('bot', all)];
  return findPlugins('game', all).map(({ value: game }) => {
    const own = given.find((description) => description.game === game);
    const players = bots.filter(({ value }) => (value.game ?? game.id) === game.id);
    return {
      game,
      presenter: own?.loadPresenter
        ? undefined
        : presenters.find(({ value }) => value.game === game.id)?.value,
      bots: Object.fromEntries(players.map(({ name, value }) => [name, value])),
      ...own,
    };
  });
}
