/** What a probe is given inside the sandbox. */
export interface Tools {
  wait(ms: number): Promise<void>;
  inspect(value: unknown): string;
  /** Imports an entry of the package. */
  load(entry: string): Promise<Members>;
  /** Imports a game that the package does not have itself. */
  loadGames(entry: string): Promise<Members>;
}

export type Members = Record<string, unknown>;

export const isObject = (value: unknown): value is Members => typeof value === 'object' && value !== null;

/** Every object that can be reached from a value, with the way there. */
export function objectsIn(value: unknown, path = '', found = new Map<object, string>()): Map<object, string> {
  if (!isObject(value) || found.has(value)) return found;
  found.set(value, path);
  if (ArrayBuffer.isView(value)) return found.set(value.buffer, path);
  for (const key of Object.keys(value)) {
    if (isObject(value[key])) objectsIn(value[key], path + stepTo(key), found);
  }
  return found;
}

export const stepTo = (key: string) =>
  /^\d+$/.test(key) ? `[${key}]` : /^\w+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;

/** The first part of `value` that is also among `others` and could be changed. */
export function sharedPart(
  value: unknown,
  others: ReadonlyMap<object, string>,
): [object, string] | undefined {
  return [...objectsIn(value)].find(([part]) => others.has(part) && !Object.isFrozen(part));
}
