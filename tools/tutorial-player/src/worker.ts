import { openSketch, type Sketch } from './canvas/sketch.ts';
import { type ClassicTable, type Duel, openDuel } from './duel/engine.ts';
import { checkAnswer } from './run/answer.ts';
import type { Answer, Request } from './run/protocol.ts';
import type { CheckEngine } from './run/report.ts';
import { openProgram, type Pace, runFile } from './run/run.ts';

export interface WorkerSettings {
  /** From `@manyhands/game-duel`. */
  classicTable: ClassicTable;
  /** `checkEngineFiles`, from `@manyhands/checker/engine`. Without it, `## Checker` adds no check. */
  checkEngine?: CheckEngine;
}

const tell = (answer: Answer) => postMessage(answer);
const pace: Pace = { ms: 1400, onBusy: (isBusy) => tell({ isBusy }) };

/** Call this in the worker that is given to `startPlayer`. */
export function serveLessons({ classicTable, checkEngine }: WorkerSettings): void {
  let duel: Duel | undefined;
  let sketch: Sketch | undefined;
  // The interpreter is fetched while the learner reads. If that fails, their first run will say so.
  let queue: Promise<unknown> = openProgram({}, pace).catch(() => {});

  async function answer(request: Request) {
    if (request.type === 'run') return runFile(request.program, request.file, pace);
    if (request.type === 'check') return checkAnswer(request.task, request.files, pace, checkEngine);
    if (request.type === 'step duel') return duel?.(request.elapsed, request.moves) ?? { logs: [] };
    if (request.type === 'step canvas') return sketch?.(request.elapsed, request.presses) ?? { logs: [] };
    if (request.type === 'open canvas') {
      sketch = await openSketch(request.program, request.file, pace);
      return sketch(0, []);
    }
    duel = await openDuel(request.program, request.file, classicTable, pace);
    return duel(0, []);
  }

  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    queue = queue
      .then(() => answer(data))
      .then((reply) => tell({ reply }))
      .catch((error) => tell({ broken: `${error}` }));
  });
}
