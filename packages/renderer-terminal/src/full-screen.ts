// Play at a keyboard, on a screen that is redrawn in place.
import type { Key } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Scene, Screen, Stage, Text } from '@manyhands/core';
import { toAnsi } from './ansi.ts';
import { BANNER, FOOT_ROWS, frame, type Memory } from './frame.ts';
import type { Host } from './host.ts';
import { isQuit } from './input.ts';
import { displayOf, layOut } from './layout.ts';
import type { Drawing } from './raster.ts';
import { openSurface } from './surface.ts';
import { isOpen, mayUndo, pressOrExplain, tagsOf, targetOfKey, targetsOf, undoOfLine } from './targets.ts';

const FRAME_MS = 66;
const LIVE_REFUSAL_MS = 1500;
const LOG_LENGTH = 100;
const NAMED_KEYS: Record<string, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  space: 'Space',
};
const STEPS: Record<string, number> = { right: 1, down: 1, tab: 1, left: -1, up: -1 };

export function openFullScreen(
  stage: Stage,
  host: Host,
  keyboard: Readable & { setRawMode?(raw: boolean): unknown },
): Screen {
  const { input, output, depth, typeset } = host;
  const { editor } = input;
  const memory: Memory = { said: [] };
  const drawing: Drawing = { typeset, colour: depth > 1, tags: new Map(), fills: [] };
  let surface = openSurface(output, depth);
  let timer: NodeJS.Timeout | undefined;
  let last: Scene | undefined;
  let refusedAt = 0;
  let closed = false;

  const room = () => ({ columns: output.columns || 80, rows: Math.max((output.rows || 24) - FOOT_ROWS, 1) });
  const look = (typed?: string) => stage.scene({ ...displayOf(room(), drawing.colour), typed });

  function schedule(ms = 0) {
    clearTimeout(timer);
    if (!closed) timer = setTimeout(update, ms);
  }

  function refuse(reason: Text) {
    memory.refusal = reason;
    refusedAt = stage.now();
    schedule();
  }

  function forgetSecrets() {
    memory.page = undefined;
    editor.history?.splice(0);
  }

  function update() {
    const [held] = input.lines;
    if (held !== undefined && answer(held)) input.take();
    if (closed) return;
    const scene = look();
    if (input.ended && (!input.lines.length || scene.prompt?.waiting)) return host.leave('end-of-input');
    if (scene.privateTo !== last?.privateTo) forgetSecrets();
    if (scene.focus !== undefined && scene.focus !== last?.focus) drawing.focus = scene.focus;
    last = scene;
    if (stage.live() && stage.now() - refusedAt > LIVE_REFUSAL_MS) memory.refusal = undefined;
    drawing.tags = tagsOf(scene, true);
    const time = stage.paused() ? 'paused' : stage.live() ? 'live' : mayUndo(stage) ? 'undo' : 'turns';
    // Enter now turns the page, so a question that Enter would answer has to wait.
    const shown = memory.page && look('').prompt?.reply?.press ? { ...scene, status: undefined } : scene;
    const { rows, cursor } = frame(shown, room(), drawing, memory, host, time);
    surface.draw(rows, cursor);
    if (input.lines.length && !scene.prompt?.waiting) schedule();
    else if (stage.live()) schedule(FRAME_MS);
  }

  /** `false` if the line must wait for its player's turn. */
  function answer(line: string): boolean {
    const { page } = memory;
    if (!line && page) {
      memory.page = page.next ? { lines: page.lines, from: page.next } : undefined;
      return true;
    }
    if (isQuit(line) || (!line && host.isOver())) {
      host.leave('quit');
      return true;
    }
    const { reply, waiting } = look(line).prompt ?? {};
    const undo = !reply?.press && undoOfLine(stage, line);
    if (undo) {
      memory.page = memory.refusal = undefined;
      pressOrExplain(stage, undo, refuse);
      return true;
    }
    if (!reply && waiting && !host.isOver()) return !line;
    memory.page = reply?.page && { lines: reply.page, from: 0 };
    memory.refusal = reply?.refusal;
    refusedAt = stage.now();
    if (reply?.press) stage.press(reply.press);
    return true;
  }

  /** A look at the cards is answered at once, even with moves queued before it. */
  function onLine() {
    const { prompt } = look();
    const newest = input.lines.at(-1);
    if (!prompt) input.lines.length = 0;
    else if (prompt.waiting && newest !== undefined && answer(newest)) input.lines.pop();
    schedule();
  }

  function onTargetKey(scene: Scene, typed: string, { name = '', shift, ctrl, meta }: Key) {
    if (!input.ended) editor.write(null, { ctrl: true, name: 'u' });
    if (ctrl || meta) return;
    const open = targetsOf(scene).filter(isOpen);
    const at = open.findIndex(({ id }) => id === drawing.focus);
    const step = (STEPS[name] ?? 0) * (shift ? -1 : 1);
    const isEnter = name === 'return' || name === 'enter';
    const target = isEnter
      ? open[at]
      : name === 'backspace'
        ? stage.undoTarget?.()
        : targetOfKey(scene, NAMED_KEYS[name] ?? typed);
    memory.refusal = undefined;
    if (isEnter && host.isOver()) host.leave('over');
    else if (name === 'space' && (stage.paused() || (stage.live() && !target)))
      host.pauser()?.(!stage.paused());
    else if (target) pressOrExplain(stage, target, refuse);
    else if (step) drawing.focus = open.at((at < 0 ? Math.min(step, 0) : at + step) % open.length)?.id;
  }

  function onKey(typed: string | undefined, key: Key) {
    if (closed) return;
    const scene = look();
    if (key.ctrl && key.name === 'l') surface.wipe();
    if (!scene.prompt || (stage.paused() && key.name === 'space')) onTargetKey(scene, typed ?? '', key);
    else if (key.name === 'escape') {
      if (editor.line) editor.write(null, { ctrl: true, name: 'u' });
      else if (!memory.page && !input.lines.length && scene.prompt.cancel) stage.press(scene.prompt.cancel);
      input.lines.length = 0;
      memory.page = memory.refusal = undefined;
    }
    schedule();
  }

  function onResize() {
    surface.wipe();
    schedule();
  }

  /** Ctrl-Z. The signal goes to the whole job, as the terminal's own would, and returns when it is continued. */
  function onSuspend() {
    if (stage.live()) host.pauser()?.(true);
    surface.close();
    keyboard.setRawMode?.(false);
    process.kill(0, 'SIGTSTP');
    keyboard.setRawMode?.(true);
    surface = openSurface(output, depth);
    schedule();
  }

  input.echo = false;
  input.wake = onLine;
  keyboard.on('keypress', onKey);
  output.on('resize', onResize);
  editor.on('SIGTSTP', onSuspend);
  schedule();

  return {
    refresh: () => schedule(),
    play(cue) {
      if (cue.kind === 'say' && memory.said.push(cue) > LOG_LENGTH) memory.said.shift();
    },
    refuse,
    close() {
      if (closed) return;
      closed = true;
      clearTimeout(timer);
      keyboard.off('keypress', onKey);
      output.off('resize', onResize);
      editor.off('SIGTSTP', onSuspend);
      surface.close();
      if (!host.isOver()) return;
      // The last board stays in the scrollback.
      const scene = look();
      const rows = [
        ...layOut(scene, room(), drawing),
        typeset([' ', scene.banner ?? scene.status ?? '', ' '], BANNER),
      ];
      output.write(rows.map((row) => `${toAnsi(row, depth)}\n`).join(''));
    },
  };
}
