import type { Seat, Text } from '@manyhands/core';
import type { ActionOf, IslandAction } from '../actions.ts';
import type { IslandView, PlayerView } from '../view.ts';
import { isSecret, nameOf } from '../words/index.ts';
import type { Button, Draft, IslandPresenting, IslandUi } from './ui.ts';

/** All that a scene is made from. While the cards are covered it holds no secret, so no scene can leak one. */
export interface Moment {
  readonly view: IslandView;
  readonly log: readonly Text[];
  readonly ui: IslandUi;
  readonly narrow: boolean;
  /** The player whose hand, prices and buttons are on the desk. */
  readonly me: PlayerView;
  /** Nobody at this screen plays, as in a replay, so buttons would only take room from the board. */
  readonly watching: boolean;
  /** Whether the screen waits for `me`. */
  readonly asked: boolean;
  /** Whether `me` must take the screen before going on. */
  readonly handOver: boolean;
  /** Whose hidden cards are showing. */
  readonly privateTo: Seat | undefined;
  readonly draft: Draft | undefined;
  name(seat: Seat): Text;
  listed<Type extends IslandAction['type']>(type: Type): ActionOf<Type>[];
  /** For a target that takes an action. */
  send(action: IslandAction): Pick<Button, 'move' | 'ui'>;
  /** For a target that changes the draft, or drops it. */
  edit(draft?: Draft): Pick<Button, 'ui'>;
}

export const playerAt = (view: IslandView, seat: Seat) => view.players[seat] as PlayerView;

const withoutSecrets = (view: IslandView): IslandView => ({
  ...view,
  viewer: null,
  players: view.players.map((player) => ({ ...player, hand: null, points: player.publicPoints })),
  newCards: null,
  playable: [],
  faceDown: { count: view.faceDown.count, known: {}, ruledOut: [] },
});

export function momentOf(whole: IslandView, presenting: IslandPresenting): Moment {
  const { viewer, people, ui = {} } = presenting;
  const { turn, phase, current, offersLeft } = whole;
  const seat = viewer ?? current;
  const due = viewer !== null && people.includes(viewer) && presenting.due.includes(viewer);

  // Starting cards are dealt in the open, so the set-up has no secrets yet.
  const hidden = whole.rules.hands === 'hidden' && turn > 0 && phase !== 'over';
  const hasScreen = ui.seen?.seat === viewer && ui.seen.turn === turn;
  const covered = hidden && people.length > 1 && !(hasScreen && (due || seat === current));
  const view = covered ? withoutSecrets(whole) : whole;

  const asked = due && !covered;
  const question = `${seat} ${turn} ${phase} ${offersLeft}`;
  const actions = asked ? presenting.actions(seat) : [];
  const kept: IslandUi = { numbers: ui.numbers, wholeLog: ui.wholeLog, seen: covered ? undefined : ui.seen };
  const draft = asked && ui.draft?.question === question ? ui.draft : undefined;

  return {
    view,
    log: covered ? presenting.log.filter((line) => !isSecret(line)) : presenting.log,
    ui: { ...kept, draft },
    narrow: presenting.display.narrow,
    me: playerAt(view, seat),
    watching: !people.length,
    asked,
    handOver: due && covered,
    privateTo: hidden && !covered ? (viewer ?? undefined) : undefined,
    draft,
    name: (who) => nameOf(presenting.names, who),
    listed: (type) => actions.filter((action): action is ActionOf<typeof type> => action.type === type),
    send: (action) => ({ move: { seat, action }, ui: kept }),
    edit: (next) => ({ ui: { ...kept, draft: next && { ...next, question } } }),
  };
}
