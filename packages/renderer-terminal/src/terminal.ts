import { closeSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { isatty, WriteStream } from 'node:tty';
import {
  type Clock,
  createTranslator,
  manualClock,
  type Renderer,
  realClock,
  type Screen,
} from '@manyhands/core';
import { toAnsi } from './ansi.ts';
import { toCells, typesetter } from './cells.ts';
import { openFullScreen } from './full-screen.ts';
import type { Ending, Host, Output } from './host.ts';
import { type Input, isQuit, openInput } from './input.ts';
import { messages } from './messages/index.ts';
import { openTranscript } from './transcript.ts';

export interface TerminalSettings {
  /** The process's own by default. */
  input?: Readable & { isTTY?: boolean };
  output?: Output;
  env?: Readonly<Record<string, string | undefined>>;
  /** Line by line even at a keyboard, as a screen reader needs. */
  plain?: boolean;
  /** When line-by-line play prints the board again: if it has `changed` (the default), or only if `asked`. */
  boards?: 'changed' | 'asked';
}

/** As much of a session as a terminal needs. */
export interface Attended {
  readonly table: { outcome(): unknown };
  setPaused(paused: boolean): void;
  stop(): void;
}

export interface Terminal extends Renderer {
  /** Whether it fills the screen. If not, it plays line by line. */
  readonly interactive: boolean;
  /** The clock to play by. Line by line, it stands still for a line and races while bots move. */
  readonly clock: Clock;
  /** Asks a question before the game. `undefined` if the player left instead. */
  ask(question: string): Promise<string | undefined>;
  /** Waits until the game is over or the player leaves, then stops the session and restores the terminal. */
  attend(session: Attended): Promise<Ending>;
  /** Lets go of the terminal, if there is to be no game after all. */
  close(): void;
}

function colourDepth(output: Output, env: NonNullable<TerminalSettings['env']>): number {
  const isScreen = output.isTTY && env.TERM !== 'dumb';
  if (env.NO_COLOR || !(isScreen || env.FORCE_COLOR)) return isScreen ? 1 : 0;
  return WriteStream.prototype.getColorDepth({ ...env, NO_COLOR: undefined });
}

/** Node aborts at exit if it cannot reset a terminal that has been closed, unless its descriptors are too. */
function releaseIfGone() {
  const terminals = [0, 1, 2].filter(isatty);
  process.once('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** Shows one game in a terminal. It touches nothing until it is asked something or opened. */
export function terminalRenderer(settings: TerminalSettings = {}): Terminal {
  const { input: source = process.stdin, output = process.stdout, env = process.env } = settings;
  const echoed = !!(source.isTTY && output.isTTY);
  const interactive = echoed && env.TERM !== 'dumb' && !settings.plain;
  const depth = colourDepth(output, env);
  const ownClock = manualClock();
  let clockUsed = false;
  let input: Input | undefined;
  let screen: Screen | undefined;
  let session: Attended | undefined;
  let ending: Ending | undefined;
  let onLeft: ((ending: Ending) => void) | undefined;

  const quit = () => leave('quit');
  const hangUp = () => leave('closed');

  function connect(): Input {
    if (input) return input;
    input = openInput(source, interactive ? output : undefined);
    input.editor.on('SIGINT', quit);
    process.on('SIGINT', quit).on('SIGTERM', quit).on('SIGHUP', hangUp);
    output.on('error', hangUp);
    if (output === process.stdout) releaseIfGone();
    return input;
  }

  function leave(why: Ending) {
    if (ending) return;
    ending = session?.table.outcome() ? 'over' : why;
    screen?.close();
    session?.stop();
    input?.editor.close();
    // A pipe whose writer is still there would keep the process alive.
    (source as { unref?(): void }).unref?.();
    process.off('SIGINT', quit).off('SIGTERM', quit).off('SIGHUP', hangUp);
    onLeft?.(ending);
  }

  return {
    credit: { package: '@manyhands/renderer-terminal' },
    artless: true,
    interactive,
    clock: interactive
      ? realClock
      : {
          after: ownClock.after,
          now() {
            clockUsed = true;
            return ownClock.now();
          },
        },

    open(stage) {
      screen?.close();
      const host: Host = {
        input: connect(),
        output,
        depth,
        typeset: typesetter(stage.language, stage.translate),
        say: createTranslator(stage.language, messages),
        isOver: () => !!session?.table.outcome(),
        pauser: () => session?.setPaused,
        leave,
      };
      const clock = () => (clockUsed ? ownClock : undefined);
      screen = interactive
        ? openFullScreen(stage, host, source)
        : openTranscript(stage, host, { boards: settings.boards ?? 'changed', echoed, clock });
      return screen;
    },

    async ask(question) {
      const typing = connect();
      const shown = `${toAnsi(toCells(question), 0)} `;
      if (interactive && !typing.ended) {
        typing.editor.setPrompt(shown);
        typing.editor.prompt(true);
      } else output.write(shown);
      let line: string | undefined;
      do {
        while (!typing.lines.length && !typing.ended)
          await new Promise<void>((wake) => Object.assign(typing, { wake }));
        line = ending ? undefined : typing.take();
      } while (line?.startsWith('#') && !echoed);
      if (!echoed || line === undefined) output.write(`${toAnsi(toCells(line ?? ''), 0)}\n`);
      return line === undefined || isQuit(line) ? undefined : line;
    },

    attend(attended) {
      session = attended;
      if (ending) attended.stop();
      return new Promise((resolve) => {
        onLeft = resolve;
        if (ending) resolve(ending);
      });
    },
    close: quit,
  };
}
