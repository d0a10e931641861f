import type { Result } from '@manyhands/sandbox';
import { copyFolder, failureOf, layOut } from '../run/program.ts';
import type { CanvasReply } from '../run/protocol.ts';
import type { Program } from '../run/report.ts';
import { openProgram, type Pace, watched } from '../run/run.ts';

/** `screen.ts` as JavaScript, from the build. */
declare const SCREEN_SOURCE: string;

const DRIVER = 'manyhands:canvas';

/** Moves time on, presses the buttons of these numbers, and paints a frame. */
export type Sketch = (elapsed: number, presses: number[]) => CanvasReply;

/** Starts a learner's drawing. It stays in the sandbox, and only the list of what it drew comes out. */
export async function openSketch(program: Program, file: string, pace: Pace): Promise<Sketch> {
  const driver = `${SCREEN_SOURCE}
    const screen = createScreen();
    export async function open(path) {
      const { start } = await import(path);
      if (typeof start !== 'function') throw new TypeError(${JSON.stringify(`${file} must export a function start.`)});
      await start(screen.easel, screen.addButton);
    }
    export function step(presses) {
      for (const index of presses) screen.buttons[index]?.press();
      return { marks: screen.frame(), buttons: screen.buttons.map(({ text }) => text) };
    }`;
  const sandbox = await openProgram({ ...layOut(program, [copyFolder(0)]), [DRIVER]: driver }, pace);
  let last: Result<unknown> | undefined;

  return (elapsed, presses) =>
    watched(pace, () => {
      last ??= sandbox.call(DRIVER, 'open', copyFolder(0) + file);
      if (last.ok) last = sandbox.advance(elapsed);
      if (last.ok) last = sandbox.call(DRIVER, 'step', presses);
      const logs = sandbox.takeLogs();
      return last.ok ? { frame: last.value, logs } : { failure: failureOf(last.error, program), logs };
    });
}
