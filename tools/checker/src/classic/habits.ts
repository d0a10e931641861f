// What is measured of an engine before it is judged.
import { type Finding, finding } from '../finding.ts';
import type { Engine } from './engine.ts';
import { HEALTH, LONGEST_STEP_MS, tolerance } from './model.ts';
import type { Habits } from './referee.ts';
import { answerOf, type Reply } from './script.ts';
import { readStatus } from './status.ts';

const LOOK_MS = 25;
const LOOKS = 84;

function look({ lab, names }: Engine, readme = '') {
  const answer = names.get_status ? lab.run<Reply>('call', names.get_status) : undefined;
  return answer?.ok ? readStatus(answerOf(answer.value), readme, () => {}) : undefined;
}

function teachFirst({ lab, names }: Engine) {
  const answer = lab.run<Reply>('call', names.teach, 'first', '3');
  return answer.ok && answerOf(answer.value).data;
}

function pass({ lab }: Engine, ms: number) {
  for (let left = ms; left > 0; left -= 1000) lab.advance(Math.min(left, 1000));
}

const distance = (engine: Engine) => look(engine)?.first.soldiers?.[0]?.distance;

/** The longest that a soldier is seen to stand still. */
function measureStep(engine: Engine): number {
  pass(engine, 4900);
  teachFirst(engine);
  let [longest, still, last] = [0, 0, distance(engine)];
  for (let looks = 0; looks < LOOKS && last !== undefined; looks++) {
    pass(engine, LOOK_MS);
    const now = distance(engine);
    longest = Math.max(longest, ++still);
    if (now !== last) still = 0;
    last = now;
  }
  return last === undefined ? LONGEST_STEP_MS : Math.min(longest * LOOK_MS, LONGEST_STEP_MS);
}

export async function learnHabits(engine: Engine, readme: string): Promise<Habits & { stepMs: number }> {
  await engine.restart();
  const status = look(engine, readme);
  const healthOf = (given = HEALTH) => (given > 0 ? given : HEALTH);
  const stepMs = measureStep(engine);
  return {
    stepMs,
    allowed: tolerance(stepMs),
    opening: { first: healthOf(status?.first.health), second: healthOf(status?.second.health) },
    hasMoreSides: !!status?.hasMoreSides,
    readme,
  };
}

/**
 * An engine that counts fractions of coins has exactly enough for one instant only. It is held to that instant if its
 * arithmetic is exact (steps of a half, a quarter or an eighth of a second, or none) and it agrees one step later.
 */
export async function judgeExactInstant(engine: Engine, stepMs: number): Promise<Finding | undefined> {
  const step = stepMs > LOOK_MS ? stepMs : 1;
  if (![1, 125, 250, 500].includes(step)) return;
  await engine.restart();
  pass(engine, 3000);
  if (teachFirst(engine) !== false) return;
  pass(engine, step - 1);
  if (teachFirst(engine) !== false) return;
  pass(engine, 1);
  if (teachFirst(engine) !== true) return;
  // The same at the next price, which a drifting or rounding engine would miss.
  pass(engine, 3000 - step);
  if (teachFirst(engine) !== false) return;
  pass(engine, step);
  if (teachFirst(engine) !== true || (distance(engine) ?? 3) !== 3) return;
  const calls = ['// wait 3 s', `${engine.names.teach}("first", "3") // → false`];
  return finding('exact-coins-refused', { team: 'first', coins: 3, cost: 3 }, { calls });
}
