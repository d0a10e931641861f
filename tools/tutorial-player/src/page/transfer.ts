import type { Params } from '@manyhands/core';
import { saveFile } from '@manyhands/page-kit';
import * as v from 'valibot';
import { mergeLessons } from './merge.ts';
import type { Progress } from './progress.ts';
import type { Source } from './source.ts';
import { followedSchema, workSchema } from './work.ts';

const KIND = 'manyhands-progress';
const MOST_MEGABYTES = 5;

const headSchema = v.object({ kind: v.literal(KIND), format: v.number() });
const fileSchema = v.object({ format: v.literal(1), lessons: v.array(workSchema), followed: followedSchema });

export function exportProgress(progress: Progress): void {
  const all = { kind: KIND, format: 1, lessons: progress.all(), followed: progress.followed() };
  saveFile(`${KIND}.json`, `${JSON.stringify(all, null, 2)}\n`);
}

export interface Imported {
  isRefused: boolean;
  /** What to tell the learner. */
  notes: { key: string; params: Params }[];
  /** Brings back the work that the import replaced, if there was any. */
  undo?(): void;
}

/** Merges an exported file into the progress. A file with any fault changes nothing. */
export async function importProgress(progress: Progress, source: Source, file: File): Promise<Imported> {
  const refuse = (key: string, more?: Params) => ({
    isRefused: true,
    notes: [{ key, params: { name: file.name, ...more } }],
  });
  if (file.size > MOST_MEGABYTES * 2 ** 20) return refuse('import too large', { most: MOST_MEGABYTES });
  const text = await file.text().catch(() => '');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuse(text.includes(KIND) ? 'import damaged' : 'import other');
  }
  if (!v.is(headSchema, json)) return refuse('import other');
  if (json.format > 1) return refuse('import newer');
  const { success, output } = v.safeParse(fileSchema, json, { abortEarly: true });
  if (!success) return refuse('import damaged');

  const imported = await mergeLessons(progress, source, output.lessons);
  for (const track of output.followed) progress.follow(track);
  return { isRefused: false, ...imported };
}
