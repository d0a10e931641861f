import type { AnyPresenter, ArtPack, PresentedGame, Presenting } from '@manyhands/core';
import { botOf } from './bots.ts';
import { type Enclosure, enclose, STEPS, type Watchers } from './enclosure.ts';
import { rulesOf } from './rules.ts';
import type { Facts, PackedGame } from './types.ts';

export interface OpenSettings extends Watchers {
  /** Lets the package's three-function engine run the match, one at a time. By default the usual rules do. */
  useEngine?: boolean;
}

/** A description like any other, whose functions run in the sandbox. They throw a `GameFault`. */
export interface OpenGame extends PresentedGame {
  readonly art: readonly ArtPack[];
  /** Starts the code afresh if a fault has stopped it for good. Matches from before that are lost. */
  renew(): Promise<void>;
}

function presenterOf({ id, presenter, has }: Facts, inside: () => Enclosure): AnyPresenter {
  // Listing actions is a call into the sandbox too, and one call cannot be made inside another.
  function show<Value>(name: string, args: unknown[], given: Presenting<unknown, unknown>) {
    const actions = Object.fromEntries(given.people.map((seat) => [seat, given.actions(seat)]));
    return inside().call<Value>(name, [...args, { ...given, actions }]);
  }
  const cueOf = (name: string) => (event: unknown, view: unknown, presenting: Presenting<unknown, unknown>) =>
    show('cue', [name, event, view], presenting);
  return {
    ...presenter,
    game: id,
    // Every game from here has a `view`, but one that had none has nothing to cover.
    handsOver: presenter.handsOver || !has.includes('view'),
    scene: (view, presenting) => show('scene', [view], presenting),
    cues: Object.fromEntries(presenter.cues.map((name) => [name, cueOf(name)])) as AnyPresenter['cues'],
  };
}

export async function openGame(packed: PackedGame, settings: OpenSettings = {}): Promise<OpenGame> {
  const { about, index, art } = packed;
  const useEngine = !!settings.useEngine && about.hasEngine;
  let enclosure: Enclosure;
  const inside = () => enclosure;
  const load = () => enclosure.call('open', [index, useEngine], { during: 'import', steps: STEPS.loading });

  async function renew() {
    if (enclosure?.isAlive()) return;
    enclosure = await enclose(packed, settings);
    load();
  }
  await renew();

  /** An engine keeps its match in its module, so the module is run again. */
  function restart() {
    enclosure.box.reset();
    load();
  }

  const { variants, pace, cap } = about;
  return {
    game: rulesOf(about, inside, useEngine ? restart : undefined),
    presenter: presenterOf(about, inside),
    bots: Object.fromEntries(about.bots.map((name) => [name, botOf(name, about, inside)])),
    variants,
    pace,
    cap,
    art,
    renew,
  };
}
