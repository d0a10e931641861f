// Node's writeFile goes on after a short write, and so meets the error that a full disk gives next.
import { writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { type Content, type Draft, planDraft, type WriteOptions } from './draft.ts';
import { refusal } from './error.ts';
import { move, moveSync } from './move.ts';

/** Writes all of a file, or throws a `WriteError` and leaves it as it was. Its folder must exist. */
export async function writeWhole(file: string, content: Content, options: WriteOptions = {}): Promise<void> {
  let draft: Draft | undefined;
  try {
    draft = planDraft(file, options);
    await writeFile(draft.path, content, draft.settings);
    draft.finish();
    if (draft.target) await move(draft.path, draft.target, options);
  } catch (error) {
    draft?.discard();
    throw refusal(file, error);
  }
}

/** As `writeWhole`. */
export function writeWholeSync(file: string, content: Content, options: WriteOptions = {}): void {
  writeTogetherSync([[file, content]], options);
}

/**
 * Writes files that belong together. None is replaced until all are on the disk, so a full disk changes none of
 * them. They then take their places in the order given.
 */
export function writeTogetherSync(
  files: Iterable<readonly [file: string, content: Content]>,
  options: WriteOptions = {},
): void {
  const waiting = new Set<{ file: string; draft: Draft }>();
  let current = '';
  try {
    for (const [file, content] of files) {
      current = file;
      const draft = planDraft(file, options);
      waiting.add({ file, draft });
      writeFileSync(draft.path, content, draft.settings);
      draft.finish();
    }
    for (const entry of waiting) {
      current = entry.file;
      if (entry.draft.target) moveSync(entry.draft.path, entry.draft.target, options);
      waiting.delete(entry);
    }
  } catch (error) {
    for (const { draft } of waiting) draft.discard();
    throw refusal(current, error);
  }
}
