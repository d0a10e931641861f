export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A deep copy of plain objects, arrays and typed arrays.
 * `structuredClone` is many times slower on small values, and sandboxes lack it.
 */
export function copyData<Data>(data: Data): Data {
  if (!isObject(data)) return data;
  if (Array.isArray(data)) return data.map(copyData) as Data;
  const prototype = Object.getPrototypeOf(data);
  if (prototype && prototype !== Object.prototype) {
    if (ArrayBuffer.isView(data)) return (data as unknown as Uint8Array).slice() as Data;
    // A plain object from another window or frame has a prototype of its own, with nothing above it.
    if (Object.getPrototypeOf(prototype)) {
      throw new TypeError(`A ${prototype.constructor.name} is not plain data: use objects and arrays.`);
    }
  }
  const copy: Record<string, unknown> = { ...data };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyData(copy[key]);
  return copy as Data;
}

/** Goes no deeper than `known`, whatever `other` holds. */
export function sameData(known: unknown, other: unknown): boolean {
  if (known === other) return true;
  if (!isObject(known) || !isObject(other)) return false;
  const keys = Object.keys(known);
  return keys.length === Object.keys(other).length && keys.every((key) => sameData(known[key], other[key]));
}
