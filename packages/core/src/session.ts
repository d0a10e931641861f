import { seatBot } from './bots.ts';
import type { EventMap } from './bus.ts';
import { type Clock, pausableClock, realClock } from './clock.ts';
import type { Target } from './controls.ts';
import type { Bot, Seat, Viewer } from './game.ts';
import { createMatch, type MatchSettings } from './match.ts';
import { messages } from './messages/index.ts';
import { MismatchError } from './mismatch.ts';
import type { AppParts, Look } from './parts.ts';
import type { Display, Presenting } from './presenter.ts';
import type { Screen } from './renderer.ts';
import type { Table } from './table.ts';
import { createTranslator, type Text } from './text.ts';

/** Who sits in a seat: by default, a person at this screen. */
export interface Player<View, Action> {
  name?: Text;
  bot?: Bot<View, Action>;
  /** Someone at another screen. */
  remote?: boolean;
}

export interface PlaySettings<Action, View, Events extends EventMap<Events>, Options>
  extends Pick<MatchSettings<Options>, 'options' | 'seed' | 'script' | 'clock'> {
  /** By seat. It also sets how many play. */
  players?: readonly Player<View, Action>[];
  /** Milliseconds that bots wait before each choice. */
  pace?: number;
  /**
   * Opens the table to play at, in place of a new match. The clock stops while the session is paused.
   * Pass `watch` on to `resumeMatch` to fill the log with what went before.
   */
  table?: (clock: Clock, watch: (table: Table<Action, View, Events>) => void) => Table<Action, View, Events>;
}

/** A match on a screen. */
export interface Session<Action, View, Events extends EventMap<Events>> {
  readonly table: Table<Action, View, Events>;
  setPaused(paused: boolean): void;
  /** Shows the same match with other art, in another language, and so on. A mismatch throws and changes nothing. */
  setLook(look: Partial<Look>): void;
  stop(): void;
}

const LOG_LENGTH = 200;
const UNDO = { id: 'manyhands/undo', label: { key: 'undo' }, reason: { key: 'cannot-undo' } };

export function startSession<State, Action, View, Events extends EventMap<Events>, Options, Ui>(
  parts: AppParts<State, Action, View, Events, Options, Ui>,
  settings: PlaySettings<Action, View, Events, Options>,
  check: (changed: typeof parts) => unknown,
): Session<Action, View, Events> {
  const { game, presenter } = parts;
  const { players = [] } = settings;
  for (const { bot } of players) {
    if (bot?.game && bot.game !== game.id) {
      throw new MismatchError([`A bot is for ${bot.game}, but the game is ${game.id}.`]);
    }
  }

  const clock = pausableClock(settings.clock ?? realClock);
  const names = players.map((player) => player.name);
  const logs = new Map<Viewer, Text[]>();
  const stops: (() => void)[] = [];
  let table!: Table<Action, View, Events>;
  let people: number[] = [];
  let viewer: Viewer = null;
  let display: Display = { medium: 'pixels', narrow: false };
  let screen: Screen | undefined;
  let ui: Ui | undefined;
  let paused = false;
  /** Who pressed anything last. */
  let presser: Viewer = null;

  const presenting = (to: Viewer): Presenting<Action, Ui> => ({
    display,
    people,
    names,
    ui,
    viewer: to,
    due: table.due(),
    outcome: table.outcome(),
    log: logs.get(to) ?? [],
    actions: (seat) => (people.includes(seat) ? table.actions(seat) : []),
  });

  function chooseViewer() {
    viewer = table.due().find((seat) => people.includes(seat)) ?? viewer ?? people[0] ?? null;
  }

  /**
   * The person who may take a move back. On a shared screen that is often not the viewer any more. Then the next
   * person must not have begun, and the way back must not uncover a hand.
   */
  function undoer() {
    const mayLookBack = !game.view || presenter.handsOver;
    return people.find(
      (seat) => table.canUndo?.(seat) && (seat === viewer || (mayLookBack && seat === presser)),
    );
  }

  function tellOfUndo(seat: Seat) {
    const name = names[seat];
    const text = name ? { key: 'undone-by', params: { name } } : { key: 'undone' };
    for (const log of logs.values()) if (log.push(text) > LOG_LENGTH) log.shift();
    if (people.includes(seat) && seat !== viewer) ui = undefined;
    screen?.play({ kind: 'say', text });
  }

  /** Everyone at the screen has a log of their own, since they are told different secrets. */
  function listenAs(listener: Viewer) {
    const log: Text[] = [];
    logs.set(listener, log);
    return table.events(listener).onAny((...[name, ...args]) => {
      const cues = presenter.cues?.[name]?.(args as never, table.view(listener), presenting(listener));
      for (const cue of cues ?? []) {
        if (cue.kind === 'say' && log.push(cue.text) > LOG_LENGTH) log.shift();
        if (listener === viewer) screen?.play(cue);
      }
    });
  }

  function watch(opened: typeof table) {
    if (table) return;
    table = opened;
    people = [...Array(table.players).keys()].filter((seat) => !players[seat]?.bot && !players[seat]?.remote);
    chooseViewer();
    stops.push(
      ...(people.length ? people : [null]).map(listenAs),
      table.notices.on('changed', () => {
        chooseViewer();
        screen?.refresh();
      }),
      table.notices.on('undone', tellOfUndo),
      table.notices.on('refused', (seat, { code, params }) => {
        if (people.includes(seat)) screen?.refuse({ key: code, params });
      }),
    );
  }

  function press({ id, move, ui: next }: Target<Action, Ui>) {
    if (paused || table.sending?.()) return;
    if (id === UNDO.id) {
      const seat = undoer();
      return seat === undefined ? screen?.refuse(UNDO.reason) : void table.undo?.(seat);
    }
    presser = move?.seat ?? viewer;
    if (move && (!people.includes(move.seat) || table.act(move.seat, move.action).status === 'refused'))
      return;
    if (next !== undefined) ui = next;
    screen?.refresh();
  }

  function show() {
    const { renderer, art = [], language = 'en', muted = false, reducedMotion } = parts;
    const translate = createTranslator(language, presenter.messages, messages);
    screen?.close();
    screen = undefined;
    screen = renderer.open({
      art,
      slots: presenter.slots ?? {},
      language,
      translate,
      muted,
      reducedMotion,
      now: clock.now,
      paused: () => paused,
      live: () => !!game.realTime && !paused && !table.outcome(),
      undoTarget: () =>
        table.undo && people.length && !game.realTime
          ? { ...UNDO, disabled: undoer() === undefined }
          : undefined,
      sending: () => !!table.sending?.(),
      press,
      scene(shownOn) {
        display = shownOn;
        return presenter.scene(table.view(viewer), presenting(viewer));
      },
    });
  }

  const { options, seed, script, pace } = settings;
  watch(
    settings.table?.(clock, watch) ??
      createMatch(game, { options, seed, script, clock, players: settings.players?.length }),
  );
  show();
  players.forEach(({ bot }, seat) => {
    // A seeded match repeats exactly, bots and all, without any bot drawing the match's own numbers.
    const own = seed === undefined ? seed : `bot ${seat} of ${seed}`;
    if (bot) stops.push(seatBot(table, seat, bot, { clock, pace, seed: own }));
  });

  return {
    table,
    setPaused(value) {
      paused = value;
      clock.setPaused(value);
      screen?.refresh();
    },
    setLook(look) {
      const changed = { ...parts, ...look };
      check(changed);
      parts = changed;
      if (screen) show();
    },
    stop() {
      for (const stop of stops) stop();
      table.stop();
      screen?.close();
      screen = undefined;
    },
  };
}
