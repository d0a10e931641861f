// A pair may have pushed both to a class and to the copy of it that a backup holds.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeWholeSync } from '@manyhands/files';
import { walkerOf } from './objects.ts';
import { clash, refsText, tipsIn } from './store.ts';

export const isBranchList = (path: string): boolean => /^server\/shared\/.+\.git\/packed-refs$/.test(path);

/** Each branch gets the tip that follows the other. If neither does, the later push keeps the name. */
async function joined(newer: string, older: string): Promise<Map<string, string>> {
  const walker = walkerOf(async (id) => {
    const files = [newer, older].map((one) => join(one, 'objects', id.slice(0, 2), id.slice(2)));
    const file = files.find((one) => existsSync(one));
    return file ? readFile(file) : undefined;
  });
  const historyOf = (tip: string) => walker.ancestry([tip]).catch(() => new Set<string>());
  const tips = await tipsIn(newer);
  for (const [branch, tip] of await tipsIn(older)) {
    const other = tips.get(branch);
    if (other && (await historyOf(other)).has(tip)) continue;
    const isFree = other
      ? (await historyOf(tip)).has(other)
      : ![...tips.keys()].some((one) => clash(one, branch));
    tips.set(
      isFree ? branch : `${branch.replaceAll('/', '-').slice(0, 180)}-restored-${tip.slice(0, 7)}`,
      tip,
    );
  }
  return tips;
}

/**
 * Gives the backup the branches of both, for each of the class's `paths` that it has too, and gives those paths.
 * The caller copies the class's objects, before it next waits.
 */
export async function joinBranches(folder: string, backup: string, paths: string[]): Promise<string[]> {
  const inBoth = paths.filter((path) => isBranchList(path) && existsSync(join(backup, path)));
  const read = () => inBoth.map((path) => readFileSync(join(folder, path), 'utf8')).join('\0');
  for (;;) {
    const before = read();
    const lists = new Map<string, string>();
    for (const path of inBoth) {
      const [now, then] = [join(folder, path), join(backup, path)];
      const [newer, older] = statSync(now).mtimeMs >= statSync(then).mtimeMs ? [now, then] : [then, now];
      lists.set(then, refsText(await joined(dirname(newer), dirname(older))));
    }
    // A pair has pushed meanwhile.
    if (read() !== before) continue;
    for (const [file, text] of lists) if (text !== readFileSync(file, 'utf8')) writeWholeSync(file, text);
    return inBoth;
  }
}
