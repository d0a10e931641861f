import type { About, Changes } from './files.ts';

/** The server takes all of it or none, and only if the project is still at the revision `over`. */
export interface Save {
  /** `WRITER-COUNT`. The same save may come twice, if an answer was lost. */
  id: string;
  /** Empty for a new project. */
  over: string;
  /** Any other save brings a deleted project back. */
  isDeleted?: boolean;
}

/** It comes with what has changed since the revision that a page has. */
export interface News {
  /** Empty if there is no such project. */
  revision: string;
  /** All the files come, and not only the changes. */
  isWhole: boolean;
  /** The server no longer has all that it had at the page's revision, after damage or a restored backup. */
  hasLost: boolean;
}

export interface Summary extends About {
  id: string;
  revision: string;
  /** In milliseconds since 1970. */
  changed: number;
  size: number;
  isDeleted: boolean;
  isCopy: boolean;
}

export interface Listing {
  projects: Summary[];
  /** In bytes, with the student's other saved work. */
  used: number;
  quota: number;
}

/** One line of JSON, whose `files` has each `[path, size]`, and then their bytes. The size of a deleted file is `null`. */
export function pack(head: object, changes: Changes): Uint8Array<ArrayBuffer> {
  const files = changes.map(([path, bytes]) => [path, bytes?.length ?? null]);
  const line = new TextEncoder().encode(`${JSON.stringify({ ...head, files })}\n`);
  const parts = [line, ...changes.flatMap(([, bytes]) => (bytes ? [bytes] : []))];
  const packed = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    packed.set(part, at);
    at += part.length;
  }
  return packed;
}

/** Throws for anything that `pack` did not make, such as a message that was cut short. */
export function unpack<Head>(packed: Uint8Array): { head: Head; changes: Changes } {
  let at = packed.indexOf(10) + 1;
  const { files, ...head } = JSON.parse(new TextDecoder().decode(packed.subarray(0, at)));
  const changes: Changes = files.map(([path, size]: unknown[]) => {
    if (typeof path !== 'string') throw new TypeError('A path must be a string.');
    if (size === null) return [path, undefined];
    if (typeof size !== 'number' || !Number.isInteger(size) || size < 0)
      throw new TypeError('A size is wrong.');
    at += size;
    // A view would take the whole message along, into a worker or the browser's storage.
    return [path, new Uint8Array(packed.subarray(at - size, at))];
  });
  if (at !== packed.length) throw new RangeError('The sizes do not add up to the message.');
  return { head, changes };
}
