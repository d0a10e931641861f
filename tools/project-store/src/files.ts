/** A folder's contents by path. Bytes are never changed in place. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** `undefined` deletes the file. */
export type Changes = (readonly [path: string, bytes: Uint8Array | undefined])[];

export const LONGEST_PATH = 500;

/** A path that stays inside its folder, on any system. */
export const isPath = (path: string): boolean =>
  path.length <= LONGEST_PATH &&
  !/[\\\p{Cc}]/u.test(path) &&
  path.split('/').every((step) => !/^\.{0,2}$/.test(step));

export const isSame = (one?: Uint8Array, other?: Uint8Array): boolean =>
  one === other ||
  (!!one && !!other && one.length === other.length && one.every((byte, at) => byte === other[at]));

export function changesBetween(from: Files, to: Files): Changes {
  const changes: Changes = [];
  if (from === to) return changes;
  for (const [path, bytes] of to) if (!isSame(from.get(path), bytes)) changes.push([path, bytes]);
  for (const path of from.keys()) if (!to.has(path)) changes.push([path, undefined]);
  return changes;
}

export function withChanges(files: Files, changes: Changes): Map<string, Uint8Array> {
  const next = new Map(files);
  for (const [path, bytes] of changes) bytes ? next.set(path, bytes) : next.delete(path);
  return next;
}

export function sizeOf(files: Files): number {
  let size = 0;
  for (const { length } of files.values()) size += length;
  return size;
}

export interface About {
  name: string;
  kind: string;
}

/** What a `package.json` says of its project. Nothing while it is broken, as it is in the middle of an edit. */
export function aboutOf(manifest?: Uint8Array): About | undefined {
  try {
    const { name, manyhands } = JSON.parse(new TextDecoder().decode(manifest));
    const kind = typeof manyhands?.kind === 'string' ? manyhands.kind : '';
    return typeof name === 'string' ? { name: name.slice(0, 214), kind: kind.slice(0, 60) } : undefined;
  } catch {
    return undefined;
  }
}

/** `crypto.randomUUID` needs HTTPS. */
export const randomName = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
