import type { Thrown } from './bridge.ts';
import { lackOf } from './lacking.ts';
import { pathOf } from './modules.ts';
import type { Fault, Place } from './types.ts';

const MOST_CHARACTERS = 2000;
const MOST_PLACES = 20;

export const MESSAGES = {
  time: 'The code ran for too long. It may have a loop that never ends.',
  memory: 'The code used too much memory.',
  stack: 'Too many calls inside each other for the sandbox. A function may be calling itself without end.',
  stuck: 'The code waits for a promise that nothing will ever settle.',
} as const;

export const limitFault = (kind: keyof typeof MESSAGES): Fault => ({
  kind,
  message: MESSAGES[kind],
  trace: [],
});

function kindOf({ name, message, stack = '' }: Thrown): Fault['kind'] {
  if (message === 'stack overflow') return 'stack';
  if (name === 'InternalError' && /^(out of memory|string too long)/.test(message)) return 'memory';
  if (/^(Could not find export|There is no module) /.test(message)) return 'import';
  // The parser names a place with no function around it; `JSON.parse` names its input.
  return name === 'SyntaxError' && /^\s*at [^(<\n]+:\d+:\d+$/m.test(stack) ? 'syntax' : 'thrown';
}

export function faultOf(thrown: Thrown, isModule: (path: string) => boolean): Fault {
  const trace: Place[] = [];
  for (const frame of pathOf(String(thrown.stack)).split('\n', 200)) {
    const [, file = '', line, column] =
      /^\s*at (?:[^(]*\()?(.+):(\d+):(\d+)\)?$/.exec(frame.slice(0, 500)) ?? [];
    if (isModule(file) && trace.length < MOST_PLACES)
      trace.push({ file, line: Number(line), column: Number(column) });
  }
  const kind = kindOf(thrown);
  const message = kind === 'stack' || kind === 'memory' ? MESSAGES[kind] : pathOf(String(thrown.message));
  const fault = { kind, name: thrown.name, message: message.slice(0, MOST_CHARACTERS), ...trace[0], trace };
  const lacks = lackOf(message);
  if (!lacks) return fault;
  const lack = `The sandbox lacks ${lacks}`;
  return { ...fault, lacks, message: message === lack ? lack : `${message}. ${lack}` };
}
