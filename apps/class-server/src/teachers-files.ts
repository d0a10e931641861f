import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type ClassSetup, readSetup } from '@manyhands/course/folder';
import { writeTogetherSync } from '@manyhands/files';
import type { Wording } from '@manyhands/languages';
import { reasonOf } from './errors.ts';
import { dataFolder } from './storage.ts';

const KINDS = [/^roster\.(csv|xlsx)$/i, /^course\.ya?ml$/i, /^rulings\.ya?ml$/i] as const;
const LAST_GOOD = 'last-good';

function filesIn(folder: string, kind: RegExp): string[] {
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => kind.test(name)).map((name) => join(folder, name));
}

async function readTogether(files: string[], options: { encoding?: string }): Promise<ClassSetup> {
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-setup-'));
  try {
    for (const file of files) copyFileSync(file, join(scratch, basename(file)));
    return await readSetup(scratch, options);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * The course, the roster and the rulings. In place of one that has a fault, the server's last good copy of it is
 * read, and `fault` says what the teacher should fix. With no such copy it throws, unless the roster is only empty.
 */
export async function readClassSetup(
  folder: string,
  options: { encoding?: string } = {},
): Promise<ClassSetup & { fault?: Wording }> {
  try {
    return await readSetup(folder, options);
  } catch (error) {
    const places = [folder, join(folder, 'server', LAST_GOOD)];
    const [rosters = [], courses = [], rulings = []] = KINDS.map((kind) =>
      places.map((place) => filesIn(place, kind)),
    );
    for (const roster of rosters) {
      for (const course of courses) {
        for (const ruling of [...rulings, []]) {
          const setup = await readTogether([...roster, ...course, ...ruling], options).catch(() => undefined);
          if (setup) return { ...setup, fault: reasonOf(error) };
        }
      }
    }
    // A new class has nobody yet, and its teacher adds them at the desk.
    return readSetup(folder, { ...options, mayHaveNobody: true });
  }
}

/** Reads the files as they are now. Call the result once they have proved good, to keep them. */
export function copyTeachersFiles(folder: string): () => void {
  const read = (place: string) =>
    KINDS.flatMap((kind) => filesIn(place, kind)).map(
      (file) => [basename(file), readFileSync(file)] as const,
    );
  let now: ReturnType<typeof read> | undefined;
  try {
    now = read(folder);
  } catch {
    // Reading them for their meaning names the fault.
  }
  return () => {
    if (!now) return;
    try {
      const kept = dataFolder(folder, LAST_GOOD);
      const before = new Map(read(kept));
      const changed = now.filter(([name, bytes]) => !before.get(name)?.equals(bytes));
      writeTogetherSync(changed.map(([name, bytes]) => [join(kept, name), bytes]));
      for (const name of before.keys()) if (!now.some(([other]) => other === name)) rmSync(join(kept, name));
    } catch {
      // The class runs without a spare copy.
    }
  };
}
