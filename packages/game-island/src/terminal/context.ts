import type { Presenting, Seat, Text } from '@manyhands/core';
import type { IslandAction } from '../actions.ts';
import type { IslandView } from '../view.ts';
import { isSecret } from '../words/index.ts';

/** A command that lacks a part. The next line is added to its `words`. */
export interface Pending {
  readonly words: string;
  readonly question: Text;
  /** The kind of action that it will become, if that is known. */
  readonly type?: IslandAction['type'];
  /** The places to light up on the board. */
  readonly lit?: Places;
}

export interface Places {
  readonly kind: 'edge' | 'vertex' | 'hex';
  readonly ids: readonly number[];
}

export interface TerminalUi {
  /** Who last took the keyboard, where hands are hidden from the others at it. */
  readonly holder?: Seat;
  readonly pending?: Pending | undefined;
  /** Leaves out the numbers of edges, but for those on offer. */
  readonly bare?: boolean;
}

export type TerminalPresenting = Presenting<IslandAction, TerminalUi>;

/** What everything on the screen is worked out from. */
export interface Context extends Pick<TerminalPresenting, 'names' | 'log' | 'people' | 'display'> {
  /** Without the viewer's secrets while others may be looking. */
  readonly view: IslandView;
  readonly ui: TerminalUi;
  /** The person who is to type, if nobody else must move first. */
  readonly actor: Seat | undefined;
  readonly actions: readonly IslandAction[];
  /** The actor has yet to take the keyboard. */
  readonly handOver: boolean;
}

function veil(view: IslandView): IslandView {
  const players = view.players.map((player) => ({ ...player, hand: null, points: player.publicPoints }));
  const faceDown = { count: view.faceDown.count, known: {}, ruledOut: [] };
  return { ...view, players, faceDown, viewer: null, newCards: null, playable: [] };
}

/** Bots answer and discard first, so that a script of lines always meets the same game. */
function actorOf({ due, offer }: IslandView, people: readonly Seat[]): Seat | undefined {
  const answering = due.filter((seat) => seat !== offer?.from);
  const next = answering.length ? answering : due;
  return next.every((seat) => people.includes(seat)) ? next[0] : undefined;
}

export function contextOf(view: IslandView, presenting: TerminalPresenting): Context {
  const { names, people, display, log, viewer, ui = {} } = presenting;
  const actor = actorOf(view, people);
  const shared = view.rules.hands === 'hidden' && people.length > 1 && view.phase !== 'over';
  // Nobody has a secret until the set-up is over.
  const handOver = shared && actor !== undefined && ui.holder !== actor && view.turn > 0;
  const veiled = shared && (handOver || actor !== viewer || !view.turn);
  return {
    names,
    people,
    display,
    ui,
    actor,
    handOver,
    view: veiled ? veil(view) : view,
    log: veiled ? log.filter((line) => !isSecret(line)) : log,
    actions: actor === undefined || handOver ? [] : presenting.actions(actor),
  };
}
