// Play line by line, for pipes and screen readers. Output only grows, and has no cursor codes.
import type { ManualClock, Scene, Screen, Stage, Target, Text } from '@manyhands/core';
import { toAnsi } from './ansi.ts';
import { type Cells, wrap } from './cells.ts';
import { BANNER, FOOT_ROWS, REFUSAL } from './frame.ts';
import type { Host } from './host.ts';
import { isQuit } from './input.ts';
import { displayOf, layOut } from './layout.ts';
import type { Drawing } from './raster.ts';
import { isOpen, mayUndo, pressOrExplain, tagsOf, targetOfLine, targetsOf, undoOfLine } from './targets.ts';

export interface TranscriptSettings {
  boards: 'changed' | 'asked';
  /** Whether the terminal itself shows what is typed. */
  echoed: boolean;
  /** The game's time, which stands still while a line is awaited. Absent if the app uses another clock. */
  clock(): ManualClock | undefined;
}

const ROOM = { columns: 80, rows: 24 - FOOT_ROWS };
const STEP_MS = 100;
const LONGEST_WAIT_SECONDS = 600;

export function openTranscript(stage: Stage, host: Host, settings: TranscriptSettings): Screen {
  const { input, output, depth, typeset, say } = host;
  const drawing: Drawing = { typeset, colour: depth > 1, tags: new Map(), fills: [] };
  let pending: NodeJS.Immediate | undefined;
  let shownBoard: string | undefined;
  let shownBanner: string | undefined;
  let refused: string | undefined;
  let asked = false;
  let waitUntil = 0;
  let closed = false;

  const look = (typed?: string) => stage.scene({ ...displayOf(ROOM, drawing.colour), typed });

  function print(...rows: Cells[]) {
    const unfinished = asked ? '\n' : '';
    asked = false;
    output.write(unfinished + rows.map((row) => `${toAnsi(row, depth)}\n`).join(''));
  }

  function refuse(reason: Text) {
    refused = stage.translate(reason);
    print(typeset([reason], REFUSAL));
  }

  function showBoard(scene: Scene, always: boolean) {
    drawing.tags = tagsOf(scene, false);
    const rows = layOut(scene, ROOM, drawing);
    const board = scene.lines?.map((line) => typeset(line)) ?? rows;
    const text = board.map((row) => toAnsi(row, scene.lines ? 0 : depth)).join('\n');
    const isNews = shownBoard === undefined || (settings.boards === 'changed' && text !== shownBoard);
    if (always || isNews) print([], ...rows, []);
    shownBoard = text;
  }

  /** In real time, a move that is shut now may open after a wait. */
  const isOffered = (target: Target) => isOpen(target) || (stage.live() && !!target.move);

  function choices(scene: Scene): string {
    const tags = tagsOf(scene, false);
    const offered = targetsOf(scene).filter(isOffered);
    const listed = offered.map(({ id, label }) => `${tags.get(id)} (${stage.translate(label)})`);
    if (stage.live()) listed.push(say({ key: 'wait' }));
    if (mayUndo(stage)) listed.push(say({ key: 'undo' }));
    return say({ key: 'choices', params: { choices: listed.join(', ') } });
  }

  function ask(scene: Scene) {
    showBoard(scene, false);
    const hint = scene.prompt ? scene.prompt.hint : choices(scene);
    if (scene.status) print(typeset([scene.status], { bold: true }));
    if (hint && stage.translate(hint) !== refused)
      print(...wrap(typeset([hint], { dim: true }), ROOM.columns, 2));
    refused = undefined;
    output.write(`${toAnsi(typeset([...(scene.prompt?.label ?? []), '>']), depth)} `);
    asked = true;
  }

  function answerPrompt(line: string) {
    const scene = look(line);
    const { refusal, page = [], press, showBoard: again } = scene.prompt?.reply ?? {};
    const undo = !press && undoOfLine(stage, line);
    if (undo) return pressOrExplain(stage, undo, refuse);
    if (refusal !== undefined) refuse(refusal);
    print(...page.flatMap((row) => wrap(typeset(row), ROOM.columns, 2)));
    if (press) stage.press(press);
    if (again) showBoard(look(), true);
  }

  function answerTargets(scene: Scene, line: string) {
    const target = targetOfLine(scene, line, stage.translate) ?? undoOfLine(stage, line);
    const wait = stage.live() && /^wait\b\s*(.*)$/i.exec(line);
    if (target) pressOrExplain(stage, target, refuse);
    else if (wait) {
      const seconds = Number(wait[1] || 1);
      if (seconds >= 0 && seconds <= LONGEST_WAIT_SECONDS) waitUntil = stage.now() + seconds * 1000;
      else refuse(say({ key: 'bad wait', params: { most: LONGEST_WAIT_SECONDS } }));
    } else if (/^board$/i.test(line)) showBoard(scene, true);
    else if (line) refuse(say({ key: 'no such choice', params: { line } }));
  }

  function wantsLine(scene: Scene): boolean {
    if (stage.now() < waitUntil) return false;
    if (scene.prompt) return !scene.prompt.waiting;
    return targetsOf(scene).some(isOffered);
  }

  /** Until something happens, or a wait is over. */
  function letTimePass() {
    const clock = settings.clock();
    const waits = stage.now() < waitUntil;
    if (!clock) return waits && setTimeout(schedule, STEP_MS);
    const end = waits ? waitUntil : stage.now() + 10 * STEP_MS;
    for (let left = end - stage.now(); left > 0 && !pending; left -= STEP_MS)
      clock.advance(Math.min(left, STEP_MS));
    schedule();
  }

  function step() {
    pending = undefined;
    if (closed) return;
    const scene = look();
    const isOver = host.isOver();
    if ((scene.banner && stage.translate(scene.banner) !== shownBanner) || isOver) {
      showBoard(scene, true);
      print(typeset([scene.banner ?? scene.status ?? ''], BANNER));
    }
    shownBanner = scene.banner && stage.translate(scene.banner);
    if (isOver) return host.leave('over');
    if (!wantsLine(scene)) return letTimePass();
    if (!asked) ask(scene);
    const line = input.take();
    if (line === undefined) return input.ended ? host.leave('end-of-input') : undefined;
    schedule();
    const isNothing = line ? line.startsWith('#') : !look(line).prompt?.reply?.press;
    if (isNothing && !settings.echoed) return;
    asked = false;
    if (!settings.echoed) print(typeset([line]));
    if (isQuit(line)) host.leave('quit');
    else if (scene.prompt) answerPrompt(line);
    else answerTargets(scene, line);
  }

  /** One step at a time, so that signals are heard, and none while the reader lags. */
  function schedule() {
    if (!pending && !closed && !output.writableNeedDrain) pending = setImmediate(step);
  }

  input.wake = schedule;
  output.on('drain', schedule);
  schedule();
  return {
    refresh: schedule,
    play: (cue) => (cue.kind === 'say' ? print(typeset([cue.text])) : undefined),
    refuse,
    close() {
      if (!closed) print();
      closed = true;
      output.off('drain', schedule);
    },
  };
}
