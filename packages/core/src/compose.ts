import type { EventMap } from './bus.ts';
import type { Credit } from './game.ts';
import { checkArt, lacks, MismatchError } from './mismatch.ts';
import type { AppParts } from './parts.ts';
import { type PlaySettings, type Session, startSession } from './session.ts';

export interface App<Action, View, Events extends EventMap<Events>, Options> {
  /** Whose work is in use. A pack that the ones above it hide entirely is left out. */
  readonly credits: readonly (Credit & { readonly role: 'game' | 'presenter' | 'renderer' | 'art' })[];
  /** What is probably a mistake but does not stop the game, such as a misspelt slot. */
  readonly warnings: readonly string[];
  play(settings?: PlaySettings<Action, View, Events, Options>): Session<Action, View, Events>;
}

/** Puts a game, its presenter, a renderer and art together, or throws a `MismatchError` that says why not. */
export function composeApp<State, Action, View, Events extends EventMap<Events>, Options, Ui>(
  parts: AppParts<State, Action, View, Events, Options, Ui>,
): App<Action, View, Events, Options> {
  const { game, presenter, renderer, art = [] } = parts;
  refuseAny([
    ...lacks('game', game, ['id', 'version', 'players', 'setup', 'due', 'actions', 'apply', 'outcome']),
    ...lacks('presenter', presenter, ['game', 'scene']),
    ...lacks('renderer', renderer, ['open']),
    ...(Array.isArray(art)
      ? art.flatMap((pack, index) => lacks(`art pack at position ${index + 1}`, pack, ['id', 'format']))
      : ['The art must be a list: [pack].']),
  ]);
  const { problems, warnings, used } = renderer.artless
    ? checkArt(game.id, {}, [])
    : checkArt(game.id, presenter.slots ?? {}, art);
  refuseAny([
    ...(presenter.game === game.id
      ? []
      : [`The presenter is for ${presenter.game}, but the game is ${game.id}.`]),
    ...art.flatMap((pack) => (pack.format === 1 ? [] : `Art pack ${pack.id} needs a newer Manyhands.`)),
    ...problems,
  ]);

  const roles = { game: [game], presenter: [presenter], renderer: [renderer], art: used };
  return {
    warnings,
    credits: (Object.keys(roles) as (keyof typeof roles)[]).flatMap((role) =>
      roles[role].flatMap(({ credit }) => (credit ? { ...credit, role } : [])),
    ),
    play: (settings = {}) => startSession(parts, settings, composeApp),
  };
}

function refuseAny(problems: string[]) {
  if (problems.length) throw new MismatchError(problems);
}
