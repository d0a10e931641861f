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

/** The person to ask next. Whoever made an offer waits until the people who were asked have answered. */
function personDue({ offer }: IslandView, { due, people, viewer }: IslandPresenting): Seat | undefined {
  const here = due.filter((seat) => people.includes(seat));
  const answering = here.filter((seat) => seat !== offer?.from);
  const queue = answering.length ? answering : here;
  return queue.find((seat) => seat === viewer) ?? queue[0];
}

const withoutSecrets = (view: IslandView): IslandView => ({
  ...view,
  viewer: null,
  players: view.players.map((player) => ({ ...player, hand: null, points: player.publicPoints })),
  newCards: null,
  playable: [],
});

export function momentOf(whole: IslandView, presenting: IslandPresenting): Moment {
  const { viewer, people, ui = {} } = presenting;
  const { turn, phase, current, offersLeft } = whole;
  const due = personDue(whole, presenting);
  const seat = due ?? viewer ?? current;

  // Starting cards are dealt in the open, so the set-up has no secrets yet.
  const hidden = whole.rules.hands === 'hidden' && turn > 0 && phase !== 'over';
  const hasScreen = seat === viewer && ui.seen?.seat === seat && ui.seen.turn === turn;
  const covered = hidden && people.length > 1 && !(hasScreen && (seat === due || seat === current));
  const view = covered ? withoutSecrets(whole) : whole;

  const question = `${seat} ${turn} ${phase} ${offersLeft}`;
  const actions = due === undefined || covered ? [] : presenting.actions(due);
  const kept: IslandUi = { numbers: ui.numbers, wholeLog: ui.wholeLog, seen: covered ? undefined : ui.seen };
  const draft = ui.draft?.question === question && due !== undefined ? ui.draft : undefined;
  const handOver = covered && due === viewer;

  return {
    view,
    log: covered ? presenting.log.filter((line) => !isSecret(line)) : presenting.log,
    ui: { ...kept, draft: handOver ? undefined : draft },
    narrow: presenting.display.narrow,
    me: playerAt(view, seat),
    asked: due !== undefined && !handOver,
    handOver,
    privateTo: hidden && !covered ? (viewer ?? undefined) : undefined,
    draft: handOver ? undefined : draft,
    name: (who) => nameOf(presenting.names, who),
    listed: (type) => actions.filter((action): action is ActionOf<typeof type> => action.type === type),
    send: (action) => ({ move: { seat, action }, ui: kept }),
    edit: (next) => ({ ui: { ...kept, draft: next && { ...next, question } } }),
  };
}
