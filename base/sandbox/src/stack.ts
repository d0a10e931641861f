// Each call inside the interpreter takes some of its own stack, and more of the stack of the thread that hosts it.
// When its own runs out, that is an ordinary error with a line. When the thread's does, the interpreter is lost.
import { startMachine } from './machine.ts';

/** Room for as many calls as Node has. The interpreter was compiled with 5 MB. */
const MOST_BYTES = 2560 * 1024;
/** Of its own stack, for one call of the function below. */
const BYTES_PER_CALL = 176;
/** Once Chromium has optimised the interpreter, a call takes more of the thread's stack than it did at first. */
const SHARE = 0.7;
const LOT = 50;

async function measure(): Promise<number> {
  const { context } = await startMachine(0, MOST_BYTES / SHARE, () => false);
  let calls = 0;
  const count = context.newFunction('count', () => {
    calls += LOT;
  });
  context.setProp(context.global, 'count', count);
  try {
    context.evalCode(
      `let depth = 0; const down = () => { if (++depth % ${LOT} === 0) count(); return down() + 1; }; down();`,
    );
  } catch {}
  return calls * BYTES_PER_CALL;
}

let room: Promise<number> | undefined;

/** How large the interpreter's own stack can be in this thread. Threads differ, so a spare interpreter tries it once. */
export async function stackRoom(share = SHARE): Promise<number> {
  room ??= measure().catch((error) => {
    room = undefined;
    throw error;
  });
  return Math.min(Math.floor((await room) * share), MOST_BYTES);
}
