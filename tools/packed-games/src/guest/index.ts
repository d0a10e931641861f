// A game's side of the sandbox. States stay here, and are known outside by a number.
import { searchBot } from '@manyhands/arena';
import {
  type AnyGame,
  type Chance,
  chanceOf,
  copyData,
  type PresentedGame,
  type Presenting,
  type RuleTools,
  seededChance,
} from '@manyhands/core';
import type { Change, Survey } from '../types.ts';
import { engineAsGame } from './engine.ts';
import { type Entries, factsOf, find } from './find.ts';

interface Tools {
  ask<Answer>(name: string, given: unknown): Answer;
  wait(ms: number): Promise<void>;
}

/** A bot or a page uses a guessed or copied state for a moment, and never says when it is done. */
const MOST_IMAGINED = 16;

/** A state that stands in for a view may hold typed arrays, which JSON would turn into objects. */
function withLists(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as unknown[], withLists);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = withLists(copy[key]);
  return copy;
}

export function createGuest(entries: Entries, { ask, wait }: Tools) {
  const matches = new Map<number, unknown>();
  /** The least recently used comes first. */
  const imagined = new Map<number, unknown>();
  let description: PresentedGame;
  let game: AnyGame;
  let hasEngine = false;
  let events: Change['events'][number][] = [];

  const chance: Chance = chanceOf({
    below: (count) => ask('below', count),
    roll: (sides) => ask('roll', sides),
    weighted: (weights) => ask('weighted', Array.from(weights)),
  });
  // Copied at once, since the rules may go on to change what an event points to.
  const tell = (seats: readonly number[] | null, name: string, args: unknown[]) =>
    void events.push([seats && [...seats], name, ...(withLists(args) as unknown[])]);
  const tools: RuleTools<Record<string, unknown[]>> = {
    chance,
    emit: (name, ...args) => tell(null, name, args),
    whisper: (seats, name, ...args) => tell(seats, name, args),
  };

  function imagine(id: number, state: unknown): unknown {
    imagined.delete(id);
    imagined.set(id, state);
    if (imagined.size > MOST_IMAGINED) imagined.delete(imagined.keys().next().value as number);
    return state;
  }
  const stateOf = (id: number) => (imagined.has(id) ? imagine(id, imagined.get(id)) : matches.get(id));

  function changeOf(state: unknown): Change {
    const outcome = game.outcome(state) || undefined;
    const next = outcome ? null : (game.realTime?.nextEvent(state) ?? null);
    const change = { events, outcome, due: outcome ? [] : game.due(state), next };
    events = [];
    return change;
  }

  /** Only an engine takes time. Rules that give a promise are not waited for, here as anywhere. */
  const once = (done: unknown, then: (value: unknown) => Change) =>
    hasEngine ? Promise.resolve(done).then(then) : then(done);

  const presenting = (given: Omit<Presenting<unknown, unknown>, 'actions'> & { actions: unknown[][] }) => ({
    ...given,
    actions: (seat: number) => given.actions[seat] ?? [],
  });

  return {
    async survey(): Promise<Survey> {
      const found = await find(entries);
      return { ...found, games: found.games.map(factsOf) };
    },
    async open(index: number, useEngine: boolean) {
      const found = (await find(entries)).games[index];
      if (!found) throw new Error('The package no longer exports this game.');
      [description, hasEngine] = [found.description, useEngine];
      game = useEngine ? engineAsGame(found, wait) : description.game;
    },
    setup: (id: number, players: number, options: object) =>
      once(game.setup({ players, options, chance }), (state) => changeOf(matches.set(id, state).get(id))),
    apply(id: number, seat: number, action: unknown) {
      events = [];
      game.apply(stateOf(id), seat, action, tools);
      return changeOf(stateOf(id));
    },
    advance(id: number, time: number) {
      events = [];
      return once(game.realTime?.advance(stateOf(id), time, tools), () => changeOf(stateOf(id)));
    },
    read(id: number, name: 'view', ...args: [never]) {
      return name === 'view' && !game.view ? withLists(stateOf(id)) : game[name]?.(stateOf(id), ...args);
    },
    guess: (id: number, view: unknown, seat: number) =>
      changeOf(imagine(id, game.guess ? game.guess(view, seat, chance) : view)),
    copy: (id: number, of: number) =>
      changeOf(imagine(id, game.copy ? game.copy(stateOf(of)) : copyData(stateOf(of)))),
    drop(ids: number[]) {
      for (const id of ids) matches.delete(id);
    },
    scene: (view: unknown, given: Parameters<typeof presenting>[0]) =>
      description.presenter.scene(view, presenting(given)),
    cue: (name: string, event: unknown[], view: unknown, given: Parameters<typeof presenting>[0]) =>
      description.presenter.cues?.[name]?.(event, view, presenting(given)),
    /** With `steps`, the search bot chooses. */
    choose(name: string, view: unknown, seat: number, actions: unknown[], seed: number, steps?: number) {
      const bot = steps
        ? searchBot(description.game, { steps, pace: description.pace })
        : description.bots?.[name];
      return bot?.choose({ view, seat, actions, chance: seededChance(seed) });
    },
  };
}
