// What is measured of an engine before it is judged.
import { type Finding, finding } from '../finding.ts';
import type { Engine } from './engine.ts';
import { LONGEST_PLAY_MS, LONGEST_STEP_MS, savingMs, tolerance } from './model.ts';
import type { Habits } from './referee.ts';
import type { SoldierKind } from './rules.ts';
import { answerOf, type Reply } from './script.ts';
import { readStatus } from './status.ts';

const LOOK_MS = 25;
const LOOKS = 84;

export function look({ lab, names }: Engine, readme = '') {
  const answer = names.get_status ? lab.run<Reply>('call', names.get_status) : undefined;
  return answer?.ok ? readStatus(answerOf(answer.value), readme, () => {}) : undefined;
}

function teachFirst({ lab, names }: Engine, { id }: SoldierKind) {
  const answer = lab.run<Reply>('call', names.teach, 'first', id);
  return answer.ok && answerOf(answer.value).data;
}

function pass({ lab }: Engine, ms: number) {
  for (let left = ms; left > 0; left -= 1000) lab.advance(Math.min(left, 1000));
}

const distance = (engine: Engine) => look(engine)?.first.soldiers?.[0]?.distance;

/** The longest that a soldier is seen to stand still. */
function measureStep(engine: Engine): number {
  const { rules } = engine;
  const [slowest = rules.kinds[0]] = rules.kinds.toSorted((a, b) => a.speed - b.speed || a.cost - b.cost);
  const saving = savingMs(rules, slowest.cost, 1);
  if (saving > LONGEST_PLAY_MS) return LONGEST_STEP_MS;
  pass(engine, saving);
  teachFirst(engine, slowest);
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
  const { rules } = engine;
  const healthOf = (given = rules.health) => (given > 0 ? given : rules.health);
  const stepMs = measureStep(engine);
  return {
    stepMs,
    rules,
    allowed: tolerance(rules, stepMs),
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
  const { rules } = engine;
  const [kind] = rules.kinds;
  const ms = (kind.cost / rules.income) * 1000;
  const isExact = [1, 125, 250, 500].includes(step) && Number.isInteger(rules.income) && ms % 1000 === 0;
  if (!isExact || ms > LONGEST_PLAY_MS) return;
  const teach = () => teachFirst(engine, kind);
  await engine.restart();
  pass(engine, ms);
  if (teach() !== false) return;
  pass(engine, step - 1);
  if (teach() !== false) return;
  pass(engine, 1);
  if (teach() !== true) return;
  // The same at the next price, which a drifting or rounding engine would miss.
  pass(engine, ms - step);
  if (teach() !== false) return;
  pass(engine, step);
  const walk = (ms / 1000) * kind.speed;
  if (teach() !== true || walk >= rules.distance || (distance(engine) ?? walk) !== walk) return;
  const calls = [`// wait ${ms / 1000} s`, `${engine.names.teach}("first", "${kind.id}") // → false`];
  return finding('exact-coins-refused', { team: 'first', coins: kind.cost, cost: kind.cost }, { calls });
}
