import { allowance } from '../allowance.ts';
import { type Level, MOST_LETTERS, MOST_STACK_LETTERS, type News } from '../protocol.ts';
import { STOPPED } from './guard.ts';
import { showValues } from './show.ts';

const LEVELS = {
  log: 'log',
  info: 'log',
  debug: 'log',
  dir: 'log',
  table: 'log',
  trace: 'log',
  warn: 'warn',
  error: 'error',
} as const;

/**
 * Passes on what is logged in a page or a worker. The function that it gives listens for errors too,
 * and must be called again after `document.open`.
 */
export function reportTo(tell: (news: News) => void): () => void {
  // A flood of logs must not hide an error.
  const [mayLog, mayFail, mayComplain] = [allowance(200, 20), allowance(20, 2), allowance(1, 0.2)];
  Error.stackTraceLimit = 30;

  function report(level: Level, values: unknown[], place?: string) {
    if (values.includes(STOPPED)) return;
    if (!(level === 'error' ? mayFail() : mayLog()))
      return void (mayComplain() && tell({ type: 'too much' }));
    const thrown = values.find((value) => value instanceof Error) ?? (place === undefined ? new Error() : {});
    const stack = `${`${(thrown as Error).stack}`.slice(-MOST_STACK_LETTERS + 200)}\n${place?.slice(-100)}`;
    tell({ type: 'said', level, text: showValues(values).slice(0, MOST_LETTERS + 1), stack });
  }

  for (const [name, level] of Object.entries(LEVELS))
    console[name as keyof typeof LEVELS] = (...values: unknown[]) => report(level, values);
  console.assert = (holds, ...values) => void (holds || report('error', ['Assertion failed', ...values]));

  return () => {
    addEventListener('error', (event) => {
      event.preventDefault();
      report('error', [event.error ?? event.message], `${event.filename}:${event.lineno}:${event.colno}`);
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      report('error', [event.reason], '');
    });
  };
}
