// What the student must be told is saved with the project, so it is shown on every computer until they have read it.
import { type Files, randomName } from './files.ts';

export type Note =
  /** Two computers changed the same lines of `path`. The version that came later is in `copy`. */
  | { about: 'file'; path: string; copy: string }
  /** The version of the whole project that came later is the project `copy`. */
  | { about: 'project'; copy: string }
  /** The server's file was damaged, and these may be older than they were, or missing. */
  | { about: 'damage'; paths: string[] };

/** No file of a student's starts with a slash. */
export const isNote = (path: string): boolean => path.startsWith('/');

/** Marks a project that was made to keep a second version. */
export const COPY = '/copy';

export const noteFile = (note: Note): [path: string, bytes: Uint8Array] => [
  `/note-${randomName()}`,
  new TextEncoder().encode(JSON.stringify(note)),
];

function noteIn(bytes: Uint8Array): Note | undefined {
  try {
    const { about, path, copy, paths } = JSON.parse(new TextDecoder().decode(bytes));
    if (about === 'damage') return { about, paths: paths.map(String) };
    return about === 'file'
      ? { about, path: `${path}`, copy: `${copy}` }
      : { about: 'project', copy: `${copy}` };
  } catch {
    return undefined;
  }
}

export function notesIn(files: Files): Map<string, Note> {
  const notes = new Map<string, Note>();
  for (const [path, bytes] of files) {
    const note = isNote(path) && noteIn(bytes);
    if (note) notes.set(path, note);
  }
  return notes;
}
