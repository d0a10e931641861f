import type { Fault, Result } from '@manyhands/sandbox';
import { type Finding, finding, shorten } from '../finding.ts';
import type { Engine, Opening } from './engine.ts';
import { createReferee, type Habits } from './referee.ts';
import { kindOf } from './rules.ts';
import {
  type Answer,
  answerOf,
  DEATH,
  type Heard,
  isTeam,
  type Reply,
  type Script,
  type Step,
  type Tampered,
} from './script.ts';

/** A mistake, and the script as far as the step that showed it. */
export interface Shown {
  readonly finding: Finding;
  readonly script: Script;
}

const NEEDS = { status: 'get_status', tamper: 'get_status', teach: 'teach', listen: 'add_event' } as const;

class Stopped {
  constructor(readonly fault: Fault) {}
}

function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Stopped(result.error);
  return result.value;
}

const showStatus = (shown: string) => shorten(shown.replace(/(\.\d\d)\d+/g, '$1'), 400);

function openingOf([first, ...others]: Script): Opening | undefined {
  if (!first) return 'plain';
  if (others.length === 0 && first.do === 'listen' && first.event === DEATH) return 'listening';
}

/** Plays a script, and gives the first showing of each mistake. */
export async function play(engine: Engine, habits: Habits, whole: Script): Promise<Shown[]> {
  const { lab, names } = engine;
  const script = whole.filter((step) => step.do === 'wait' || names[NEEDS[step.do]]);
  const shown = new Map<string, Shown>();
  const calls: string[] = [];
  let found: Finding[] = [];
  let listeners = 0;
  const referee = createReferee(habits, (one) => found.push(one));

  function hear(asked: boolean) {
    if (listeners === 0) return;
    for (const heard of must(lab.run<Heard[]>('takeHeard'))) {
      referee.hear(heard, asked);
      calls.push(`// callback${heard.listener + 1}(${showStatus(answerOf(heard.place).shown)})`);
    }
  }

  function call(code: string, probe: string, ...args: unknown[]): Answer {
    const at = calls.push(code) - 1;
    const reply = must(lab.run<Reply>(probe, ...args));
    const answer = answerOf(reply);
    if (probe === 'call' || answer.type !== 'undefined') calls[at] += ` // → ${showStatus(answer.shown)}`;
    if (reply.hasHeard) hear(true);
    return answer;
  }

  function take(step: Step, index: number) {
    if (step.do === 'wait') {
      calls.push(`// wait ${step.ms / 1000} s`);
      must(engine.pass(step.ms, openingOf(script.slice(0, index))));
      referee.wait(step.ms);
      hear(false);
    } else if (step.do === 'status') {
      referee.status(call(`${names.get_status}()`, 'call', names.get_status));
    } else if (step.do === 'teach') {
      const { team, soldier } = step;
      referee.teach(
        team,
        soldier,
        call(`${names.teach}("${team}", "${soldier}")`, 'call', names.teach, team, soldier),
      );
    } else if (step.do === 'listen') {
      const code = `${names.add_event}(callback${++listeners}, "${step.event}")`;
      referee.listen(step.event, call(code, 'listen', names.add_event, listeners - 1, step.event));
    } else {
      const get = `${names.get_status}()`;
      const at = calls.push(get) - 1;
      const {
        path,
        change,
        after = '',
      } = must(lab.run<Tampered | undefined>('tamper', names.get_status)) ?? {};
      if (path === undefined) return;
      const lines = change
        ? [get + change, `${get} // → ${showStatus(after)}`]
        : [`${get}${path} === ${get}${path} // → true`];
      calls.splice(at, 1, ...lines);
      found.push(finding('live-state'));
    }
  }

  /** Tells whether the script can go on. */
  function explain(step: Step, fault: Fault): boolean {
    const name = step.do === 'wait' ? 'setInterval / setTimeout' : `${names[NEEDS[step.do]]}()`;
    const told = lab.explain(fault, name);
    if (told.code === 'throws') calls.push(`// ✗ ${told.params?.error}`);
    const isUnknown = step.do === 'teach' && !(isTeam(step.team) && kindOf(engine.rules, step.soldier));
    const isOtherEvent = step.do === 'listen' && step.event !== DEATH;
    if (told.code === 'throws' && isUnknown) found.push({ ...told, code: 'unknown-id-throws' });
    else
      found.push(told.code === 'throws' && isOtherEvent ? { ...told, code: 'unknown-event-throws' } : told);
    return told.code === 'throws' && (isUnknown || step.do === 'status');
  }

  await engine.restart();
  for (const [index, step] of script.entries()) {
    let goesOn = true;
    found = [];
    try {
      take(step, index);
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      goesOn = explain(step, error.fault);
    }
    for (const one of found) {
      if (!shown.has(one.code))
        shown.set(one.code, { finding: { ...one, calls: [...calls] }, script: script.slice(0, index + 1) });
    }
    if (!goesOn || referee.isLost()) break;
  }
  return [...shown.values()];
}
