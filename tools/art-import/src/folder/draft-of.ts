import type { Attribution, Picture, Slots, Sound } from '@manyhands/core';
import { ArtError, type Remark } from '../errors.ts';
import { baseName, plain, stemOf } from '../names.ts';
import type { Draft } from '../pack/draft.ts';
import { likelyTag, toPicture, toSound } from '../piece.ts';
import { readArt } from '../read.ts';
import type { ArtFile } from '../reading.ts';
import { type Sorted, sortFiles } from './sort.ts';

async function creditsOf(table: ArtFile | undefined, groups: Sorted['groups'], problems: Remark[]) {
  const credits = new Map<object, Partial<Attribution>>();
  if (!table) return credits;
  const { readCredits } = await import('./credits.ts');
  for (const { row, name, credit } of readCredits(table)) {
    const typed = plain(name).replaceAll('\\', '/');
    const owners = groups.filter(({ files }) =>
      files.some((file) =>
        [file.name, baseName(file.name)].some((path) => [plain(path), stemOf(path)].includes(typed)),
      ),
    );
    const params = { file: table.name, row, name };
    if (owners.length === 0) problems.push({ key: 'credits-row', params });
    for (const owner of owners) {
      if (JSON.stringify(credits.get(owner) ?? credit) !== JSON.stringify(credit))
        problems.push({ key: 'credits-twice', params });
      credits.set(owner, credit);
    }
  }
  return credits;
}

/**
 * Makes a draft of files that are named after slots. Each has the credit `by`, unless a `credits.csv` among
 * them says otherwise. It throws one `ArtError` with every problem that it finds.
 */
export async function draftOfFolder(
  files: readonly ArtFile[],
  slots: readonly Slots[],
  by: Attribution,
): Promise<{ draft: Draft; notes: Remark[] }> {
  const table = files.find(({ name }) => /^credits(\.(csv|tsv|txt))*\.[ct]sv$/i.test(name));
  const sorted = await sortFiles(
    files.filter((file) => file !== table),
    slots,
  );
  const [problems, notes] = [[...sorted.problems], [...sorted.notes]];
  const credits = await creditsOf(table, sorted.groups, problems);
  const pictures: Record<string, Picture> = {};
  const sounds: Record<string, Sound> = {};
  const kept = {};
  for (const group of sorted.groups) {
    try {
      const { slot } = group;
      const reading = await readArt(group.files);
      const piece =
        reading.kind === 'sounds' ? toSound(reading) : await toPicture(reading, likelyTag(reading, slot));
      const art = { ...by, ...credits.get(group), ...piece.art };
      if ('frames' in art) pictures[slot] = art;
      else sounds[slot] = art;
      Object.assign(kept, piece.files);
      notes.push(...reading.notes);
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      problems.push(...error.remarks);
    }
  }
  if (problems.length) throw new ArtError(...problems);
  return { draft: { pictures, sounds, files: kept }, notes };
}
