import { MOST_LETTERS } from '../protocol.ts';

const MOST_DEPTH = 3;
const MOST_ITEMS = 30;

function listed<Item>(items: Iterable<Item>, show: (item: Item) => string): string {
  let text = '';
  let count = 0;
  for (const item of items) {
    if (count++ === MOST_ITEMS || text.length > MOST_LETTERS) return `${text}, …`;
    text += `${count > 1 ? ', ' : ''}${show(item)}`;
  }
  return text;
}

function shown(value: unknown, depth: number): string {
  if (typeof value === 'string') return depth ? JSON.stringify(value.slice(0, MOST_LETTERS)) : value;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || !value || value instanceof Error || value instanceof RegExp)
    return String(value);
  if (value instanceof Date) return value.toString();
  if (typeof Element === 'function' && value instanceof Element) return `<${value.localName}>`;
  const inner = (item: unknown) => shown(item, depth + 1);
  const isDeep = depth >= MOST_DEPTH;
  if (Array.isArray(value)) return `[${isDeep ? '…' : listed(value, inner)}]`;
  const { name = 'Object' } = value.constructor ?? {};
  const field = ([key, item]: [unknown, unknown]) =>
    `${typeof key === 'string' && /^[\w$]+$/.test(key) ? key : inner(key)}: ${inner(item)}`;
  const inside = isDeep
    ? '…'
    : value instanceof Set
      ? listed(value, inner)
      : listed(value instanceof Map ? value : Object.entries(value), field);
  return `${name === 'Object' ? '' : `${name} `}{${inside && ` ${inside} `}}`;
}

/** What `console.log` shows for its arguments. */
export function showValues(values: unknown[]): string {
  try {
    return values.map((value) => shown(value, 0)).join(' ');
  } catch (error) {
    return `(${error})`;
  }
}
