// What only a teacher's contract can ask of an engine: its coins, and soldiers that overtake each other.
import { type Finding, finding, shorten } from '../finding.ts';
import type { Engine } from './engine.ts';
import { look } from './habits.ts';
import { coinsAt, DRIFT, LONGEST_PLAY_MS, LONGEST_STEP_MS, ROUNDING, savingMs } from './model.ts';
import { marchMs } from './rules.ts';
import { answerOf, type Reply, TEAMS } from './script.ts';

/** A teacher may want another shape than the kit's own `get_coins(team_id)`, so only a plain number is judged. */
export async function judgeCoins(engine: Engine): Promise<Finding | undefined> {
  const { lab, names, rules } = engine;
  const [{ id, cost }] = rules.kinds;
  const time = savingMs(rules, cost, 1);
  if (time > LONGEST_PLAY_MS) return;
  await engine.restart();
  engine.pass(time, 'plain');
  const trained = names.teach ? lab.run<Reply>('call', names.teach, 'first', id) : undefined;
  const isTrained = !!trained?.ok && answerOf(trained.value).data === true;
  const before = [
    `// wait ${time / 1000} s`,
    ...(isTrained ? [`${names.teach}("first", "${id}") // → true`] : []),
  ];
  for (const team of TEAMS) {
    if (!lab.box.alive) return;
    const reply = lab.run<Reply>('call', 'get_coins', team);
    const call = `get_coins("${team}")`;
    if (!reply.ok) return { ...lab.explain(reply.error, 'get_coins()'), calls: [...before, call] };
    const { type, data, shown } = answerOf(reply.value);
    if (type === 'promise') return finding('async-function', { name: 'get_coins' });
    if (type === 'array' || (type === 'object' && data)) return;
    const spent = team === 'first' && isTrained ? cost : 0;
    const { least, most } = coinsAt(rules, time);
    const coins = typeof data === 'number' ? data + spent : Number.NaN;
    if (coins >= Math.floor(least) - ROUNDING && coins <= most + ROUNDING) continue;
    const want = Number((Math.floor(time / 1000) * rules.income - spent).toFixed(6));
    const got = shorten(shown, 60);
    return finding('wrong-coins', { team, got, want }, { calls: [...before, `${call} // → ${got}`] });
  }
}

/** The fastest soldier sets out just behind the slowest. It must be the one that arrives, and the one that fights. */
export async function judgeOvertaking(engine: Engine, stepMs: number): Promise<Finding | undefined> {
  const { lab, names, rules } = engine;
  const bySpeed = rules.kinds.toSorted((a, b) => a.speed - b.speed);
  const [slow = rules.kinds[0], fast = slow] = [bySpeed[0], bySpeed.at(-1)];
  const saving = savingMs(rules, slow.cost + fast.cost, 1);
  const watching =
    Math.ceil((marchMs(rules, fast) / DRIFT.slow + LONGEST_STEP_MS + Math.min(stepMs, 100)) / 100) * 100;
  const isPlain = watching < marchMs(rules, slow) / DRIFT.fast - stepMs && fast.power < rules.health;
  if (!isPlain || saving + watching > LONGEST_PLAY_MS || !names.teach) return;

  for (const isMet of marchMs(rules, fast) > 2 * LONGEST_STEP_MS ? [false, true] : [false]) {
    const orders = [['first', slow.id], ['first', fast.id], ...(isMet ? [['second', fast.id]] : [])];
    await engine.restart();
    engine.pass(saving, 'plain');
    for (const order of orders) lab.run('call', names.teach, ...order);
    engine.pass(watching);
    const { first, second } = (lab.box.alive && look(engine)) || {};
    const health = isMet ? rules.health : rules.health - fast.power;
    const isRight =
      `${first?.soldiers?.map(({ power }) => power)}` === `${slow.power}` &&
      second?.soldiers?.length === 0 &&
      Math.abs((second.health ?? 0) - health) < ROUNDING;
    if (isRight) continue;
    const calls = [
      `// wait ${saving / 1000} s`,
      ...orders.map(([team, id]) => `${names.teach}("${team}", "${id}")`),
      `// wait ${watching / 1000} s`,
      `${names.get_status}()`,
    ];
    return finding('overtaking', { slow: slow.id, fast: fast.id }, { calls });
  }
}
