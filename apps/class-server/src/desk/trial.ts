// A change to more than the teacher's files is tried on a copy of the class, to see whose totals it alters.
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { dataFolder } from '../storage.ts';
import { contentsOf, copyFiles } from './backup/contents.ts';
import type { Desk } from './desk.ts';
import type { Change } from './jobs/scoring.ts';
import { slip } from './phrase.ts';

/** `from` is the folder that is copied, if that is not the class's own. */
export async function tryOut(desk: Desk, alter: (copy: string) => unknown, from = desk.room.folder) {
  const copy = join(dataFolder(desk.room.folder, 'incoming'), randomUUID());
  try {
    mkdirSync(copy);
    copyFiles(
      from,
      copy,
      contentsOf(from).filter((path) => !path.startsWith('server/')),
    );
    await alter(copy);
    return await desk.scorer.ask('compareWith', copy);
  } finally {
    await rm(copy, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
  }
}

/** Nothing stands for a class that cannot be scored, which must not keep a backup or a hand-in out. */
export type Foreseen = Change[] | undefined;

export const markOf = (changes: Foreseen): string => hash('sha1', JSON.stringify(changes ?? null));

/** Keeps a trial's result for the page that shows it. */
export function foresee(run: () => Promise<Change[]>) {
  let last: Promise<Foreseen> | undefined;
  const anew = () => {
    last = run().catch(() => undefined);
    return last;
  };
  return {
    changes: () => last ?? anew(),
    /** Throws if the totals are no longer those that the page showed with this mark. */
    async confirm(mark?: string): Promise<void> {
      if (markOf(await anew()) !== mark) throw slip('review.again');
    },
  };
}

export type Foresight = ReturnType<typeof foresee>;
