// Node's deep equality. A value from a package may have methods of its own, so only the built-in ones are called.
import { stepTo } from '../tools.ts';

export type Manner = 'strict' | 'loose' | 'partial';

export interface Difference {
  readonly at: string;
  readonly got: unknown;
  readonly want: unknown;
}

type Members = Record<PropertyKey, unknown>;

const isObject = (value: unknown): value is Members => typeof value === 'object' && value !== null;
const tagOf = (value: unknown) => Object.prototype.toString.call(value);
const TypedArray = Object.getPrototypeOf(Uint8Array);
const BOXES = [Date, Number, String, Boolean, BigInt, Symbol];

export const isLooselyEqual = (a: unknown, b: unknown): boolean =>
  // biome-ignore lint/suspicious/noDoubleEquals: this is what assert.equal means
  a == b || Object.is(a, b);

/** What an object holds besides its properties, as a list to compare in order. */
function insideOf(value: object, like: object): ArrayLike<unknown> | undefined {
  if (like instanceof TypedArray) return Array.from(TypedArray.prototype.values.call(value));
  if (like instanceof ArrayBuffer) return new Uint8Array(ArrayBuffer.prototype.slice.call(value, 0));
  if (like instanceof DataView) {
    const { buffer, byteOffset, byteLength } = value as DataView;
    return new Uint8Array(buffer, byteOffset, byteLength);
  }
  if (like instanceof RegExp) return [RegExp.prototype.toString.call(value), (value as RegExp).lastIndex];
  if (like instanceof URL) return [(value as URL).href];
  const Box = BOXES.find((kind) => like instanceof kind);
  return Box && [(Box.prototype.valueOf as () => unknown).call(value)];
}

function membersOf(value: object, like: object): unknown[] | undefined {
  if (like instanceof Map) return [...Map.prototype.entries.call(value)];
  return like instanceof Set ? [...Set.prototype.values.call(value)] : undefined;
}

function keysOf(value: object, manner: Manner): PropertyKey[] {
  if (value instanceof TypedArray) return [];
  const symbols = manner === 'loose' ? [] : Object.getOwnPropertySymbols(value);
  return [...Object.keys(value), ...symbols.filter((key) => isShown(value, key))];
}
const isShown = (value: object, key: PropertyKey) => Object.prototype.propertyIsEnumerable.call(value, key);

/** The first place where two values differ. */
export function difference(
  got: unknown,
  want: unknown,
  manner: Manner,
  open: [object, object][] = [],
): Difference | undefined {
  if (Object.is(got, want)) return undefined;
  const here = { at: '', got, want };
  if (!isObject(got) || !isObject(want))
    return manner === 'loose' && !isObject(got) && !isObject(want) && isLooselyEqual(got, want)
      ? undefined
      : here;
  if (tagOf(got) !== tagOf(want) || Array.isArray(got) !== Array.isArray(want)) return here;
  if (manner === 'strict' && Object.getPrototypeOf(got) !== Object.getPrototypeOf(want)) return here;
  if (open.some(([a, b]) => a === got && b === want)) return undefined;

  const inside: [object, object][] = [...open, [got, want]];
  const differ = (a: unknown, b: unknown) => difference(a, b, manner, inside);
  function under(key: PropertyKey, a: unknown, b: unknown): Difference | undefined {
    const found = differ(a, b);
    return found && { ...found, at: stepTo(String(key)) + found.at };
  }

  let held: (ArrayLike<unknown> | undefined)[];
  try {
    held = [insideOf(got, want), insideOf(want, want), membersOf(got, want), membersOf(want, want)];
  } catch {
    // It only claims to be of that class.
    return here;
  }
  const [gotInside = [], wantInside = [], gotMembers, wantMembers] = held;
  if (gotInside.length !== wantInside.length) return here;
  for (let index = 0; index < wantInside.length; index++) {
    const found =
      Object.is(gotInside[index], wantInside[index]) || under(index, gotInside[index], wantInside[index]);
    if (found && found !== true) return want instanceof TypedArray ? found : here;
  }

  if (manner === 'partial' && Array.isArray(want)) {
    let next = 0;
    for (const item of Array.from(got as unknown as unknown[]))
      if (next < want.length && !differ(item, want[next])) next++;
    return next === want.length ? undefined : here;
  }
  if (gotMembers && wantMembers) {
    const left = gotMembers as unknown[];
    for (const member of wantMembers as unknown[]) {
      const index = left.findIndex((other) => !differ(other, member));
      if (index < 0) return here;
      left.splice(index, 1);
    }
    if (left.length > 0 && manner !== 'partial') return here;
  }
  if (Array.isArray(want) && got.length !== want.length) return here;

  const keys = keysOf(want, manner);
  if (manner !== 'partial' && keysOf(got, manner).length !== keys.length) return here;
  if (!keys.every((key) => isShown(got, key))) return here;
  for (const key of want instanceof Error ? ['name', 'message', 'cause', 'errors', ...keys] : keys) {
    const found = under(key, got[key], want[key]);
    if (found) return found;
  }
  return undefined;
}
