import type { Host } from '../bridge.ts';
import type { LogLine } from '../types.ts';

const MOST_ITEMS = 50;
const MOST_DEPTH = 4;
const MOST_CHARACTERS = 2000;

function list<Item>(items: readonly Item[], show: (item: Item) => string): string {
  const shown = items.slice(0, MOST_ITEMS).map(show);
  return (items.length > MOST_ITEMS ? [...shown, '…'] : shown).join(', ');
}

/** A value as it would be typed. */
export function inspect(value: unknown, parents: readonly unknown[] = []): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return `[Function ${value.name || '(anonymous)'}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if (parents.includes(value)) return '[Circular]';
  if (parents.length >= MOST_DEPTH) return '…';
  const inner = (item: unknown) => inspect(item, [...parents, value]);
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (value instanceof Set) return `Set {${list([...value], inner)}}`;
  if (value instanceof Map) return `Map {${list([...value], ([k, v]) => `${inner(k)} => ${inner(v)}`)}}`;
  const name = value.constructor?.name;
  const fields = list(
    Object.entries(value),
    ([key, item]) => `${/^[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? key : JSON.stringify(key)}: ${inner(item)}`,
  );
  return `${name && name !== 'Object' ? `${name} ` : ''}${fields ? `{ ${fields} }` : '{}'}`;
}

export function createConsole(host: Host) {
  const printer =
    (level: LogLine['level']) =>
    (...values: unknown[]) => {
      const text = values.map((value) => (typeof value === 'string' ? value : inspect(value))).join(' ');
      host.print(level, text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text);
    };
  const [log, warn, error] = [printer('log'), printer('warn'), printer('error')];
  const silent = ['clear', 'count', 'countReset', 'groupEnd', 'time', 'timeEnd', 'timeLog'];
  const plain = ['log', 'info', 'debug', 'dir', 'table', 'trace', 'group', 'groupCollapsed'];
  return {
    ...Object.fromEntries(silent.map((name) => [name, () => {}])),
    ...Object.fromEntries(plain.map((name) => [name, log])),
    warn,
    error,
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error('Assertion failed', ...values);
    },
  };
}
