// Slips in how a function takes its arguments. The scripts would show only their effects, under other names.
import { type Finding, finding } from '../finding.ts';
import type { Engine } from './engine.ts';
import { LONGEST_PLAY_MS, savingMs } from './model.ts';
import { marchMs } from './rules.ts';
import { answerOf, DEATH, type Heard, type Reply, TEAMS } from './script.ts';

/** Until each castle surely has more coins than a small soldier costs. */
const saving = ({ rules }: Engine) => Math.min(savingMs(rules, rules.kinds[0].cost, 1), LONGEST_PLAY_MS);
const fight = ({ rules }: Engine) => Math.min(marchMs(rules, rules.kinds[0]) / 2 + 1500, LONGEST_PLAY_MS);

async function trains(engine: Engine, afterMs: number, ...args: unknown[]): Promise<boolean> {
  await engine.restart();
  engine.pass(afterMs, 'plain');
  const reply = engine.lab.run<Reply>('call', engine.names.teach, ...args);
  return reply.ok && answerOf(reply.value).data === true;
}

/** A call that works with no coins too has only slipped past the engine's tests. */
const buys = async (engine: Engine, ...args: unknown[]) =>
  (await trains(engine, saving(engine), ...args)) && !(await trains(engine, 0, ...args));

/** Tries the calls that the engine may be waiting for, if it refuses the right one. */
export async function teachSlip(engine: Engine): Promise<Finding | undefined> {
  const { teach } = engine.names;
  const [{ id }] = engine.rules.kinds;
  if (!teach || (await trains(engine, saving(engine), 'first', id)) || !engine.lab.box.alive) return;
  const calls = (args: string) => [`// wait ${saving(engine) / 1000} s`, `${teach}(${args}) // → true`];
  if (/^\d+$/.test(id) && (await buys(engine, 'first', Number(id))))
    return finding('id-number', { id }, { calls: calls(`"first", ${id}`) });
  if (await buys(engine, id, 'first')) {
    const params = { name: teach, want: 'team_id, soldier_id' };
    return finding('arguments-swapped', params, { calls: calls(`"${id}", "first"`) });
  }
}

/** When a callback is first called, if two equal soldiers are sent out after it is added. */
async function firstHeard(engine: Engine, isSwapped: boolean) {
  const { lab, names } = engine;
  function hasHeard() {
    const heard = lab.run<Heard[]>('takeHeard');
    return heard.ok && heard.value.length > 0;
  }
  await engine.restart();
  lab.run('listen', names.add_event, 0, DEATH, isSwapped);
  if (hasHeard()) return 'at once';
  engine.pass(saving(engine));
  for (const team of TEAMS) lab.run('call', names.teach, team, engine.rules.kinds[0].id);
  engine.pass(fight(engine));
  return hasHeard() ? 'later' : 'never';
}

export async function eventSlip(engine: Engine): Promise<Finding | undefined> {
  const { add_event: name } = engine.names;
  if (!name) return;
  const heard = await firstHeard(engine, false);
  if (heard === 'at once')
    return finding('callback-called', undefined, {
      calls: [`${name}(callback1, "${DEATH}")`, '// callback1(…)'],
    });
  if (heard === 'never' && engine.lab.box.alive && (await firstHeard(engine, true)) === 'later')
    return finding('arguments-swapped', { name, want: 'callback, event_id' });
}
