import { type Script, type Step, wait } from './script.ts';

const MOST_TRIES = 60;

function joinWaits(script: Script): Script {
  const joined: Step[] = [];
  for (const step of script) {
    const last = joined.at(-1);
    if (step.do === 'wait' && last?.do === 'wait') joined[joined.length - 1] = wait(last.ms + step.ms);
    else joined.push(step);
  }
  return joined;
}

export const lengthOf = (script: Script) => joinWaits(script).length;

/** Shorter scripts, the boldest first. Waits lose whole seconds, so that orders keep their place in the second. */
function* simpler(script: Script): Generator<Script> {
  const last = script.length - 1;
  yield script.filter((step, at) => step.do !== 'status' || at === last);
  for (let size = script.length >> 1; size >= 1; size >>= 1) {
    for (let at = 0; at + size <= last; at += size) {
      yield script.filter(
        (step, index) => index < at || index >= at + size || (size > 1 && step.do === 'wait'),
      );
    }
  }
  for (const [at, step] of script.entries()) {
    if (step.do !== 'wait') continue;
    for (let seconds = Math.floor(step.ms / 2000); seconds >= 1; seconds >>= 1) {
      yield script.with(at, wait(step.ms - seconds * 1000));
    }
  }
}

/** `attempt` gives the part of a script up to the mistake, if it still shows it. */
export async function shrink<Shown extends { script: Script }>(
  first: Shown,
  attempt: (script: Script) => Promise<Shown | undefined>,
): Promise<Shown> {
  const tried = new Set([JSON.stringify(first.script)]);
  let best = first;
  for (let improved = true; improved; ) {
    improved = false;
    for (const candidate of simpler(best.script)) {
      const script = joinWaits(candidate);
      const key = JSON.stringify(script);
      if (tried.has(key)) continue;
      if (tried.add(key).size > MOST_TRIES) return best;
      const shown = await attempt(script);
      if (!shown) continue;
      [best, improved] = [shown, true];
      break;
    }
  }
  return best;
}
