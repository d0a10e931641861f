import { seatBot } from './bots.ts';
import type { EventMap } from './bus.ts';
import { type Clock, pausableClock, realClock } from './clock.ts';
import type { BoardTarget, Move, Target } from './controls.ts';
import type { Point } from './drawing.ts';
import type { Bot, Seat, Viewer } from './game.ts';
import { createHolding } from './holding.ts';
import { createMatch, type MatchSettings } from './match.ts';
import { messages } from './messages/index.ts';
import { MismatchError } from './mismatch.ts';
import type { AppParts, Look } from './parts.ts';
import { createPicking } from './picking.ts';
import type { Display, Presenting } from './presenter.ts';
import type { Screen } from './renderer.ts';
import { createStaging } from './staging.ts';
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
const FRAME_MS = 16;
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
  /** A control that is held or moved is not told of refusals, which would come in a stream. */
  let isSteering = false;
  let cancelFrame: (() => void) | undefined;
  const staging = createStaging();
  const picking = createPicking<Action, Ui>();
  const holding = createHolding<Action>(steer);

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
        if (listener === viewer) screen?.play(staging.cue(cue));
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
        if (people.includes(seat) && !isSteering) screen?.refuse({ key: code, params });
      }),
    );
  }

  function steer({ seat, action }: Move<Action>, releases: readonly Action[]) {
    if (!people.includes(seat) || table.outcome()) return;
    isSteering = true;
    try {
      if (table.steer) table.steer(seat, action, releases);
      else table.act(seat, action);
    } finally {
      isSteering = false;
    }
  }

  function press(pressed: Target<Action, Ui>, at?: Point) {
    if (paused) return;
    if (pressed.release !== undefined) return holding.toggle(pressed);
    const target = staging.aim(pressed as BoardTarget<Action, Ui>, at);
    if (target.pointer === 'follow' && target.move)
      return steer(target.move, holding.releasesOf(target.move.seat));
    if (table.sending?.()) return;
    if (target.id === UNDO.id) {
      const seat = undoer();
      return seat === undefined ? screen?.refuse(UNDO.reason) : void table.undo?.(seat);
    }
    const { move, ui: next, isPicked } = picking.press(target);
    if (isPicked) screen?.play({ kind: 'say', text: { key: 'picked-up', params: { name: target.label } } });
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
    holding.releaseAll();
    staging.useArt(renderer.artless ? undefined : art);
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
      hold: holding.hold,
      scene(shownOn = display) {
        display = shownOn.pointer ? { ...shownOn, pointer: staging.inWorld(shownOn.pointer) } : shownOn;
        const given = presenter.scene(table.view(viewer), presenting(viewer));
        const { scene, isGliding } = staging.show(given, shownOn, paused ? undefined : clock.now());
        cancelFrame?.();
        if (isGliding) cancelFrame = clock.after(FRAME_MS, () => screen?.refresh());
        return picking.mark(scene);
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
      holding.setPaused(value);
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
      holding.releaseAll();
      cancelFrame?.();
      for (const stop of stops) stop();
      table.stop();
      screen?.close();
      screen = undefined;
    },
  };
}
