// The hand-ins that the teacher has dropped at the desk, from the first look until they are taken in.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Download } from '../import/downloads.ts';
import { importHandIns, importInto } from '../import/folder.ts';
import type { Imported, ImportOptions } from '../import/import.ts';
import { inMegabytes, LIMITS } from '../limits.ts';
import type { Desk, Said } from './desk.ts';
import type { Form } from './form.ts';
import { slip } from './phrase.ts';
import { type Foresight, foresee, tryOut } from './trial.ts';

interface Asked {
  /** The id of its files. */
  kept?: string;
  options: ImportOptions;
  typed: Said['typed'];
  /** What the teacher has said of each file that looks like a course site's. */
  fromSite: Map<number, boolean>;
}

export interface Batch extends Asked {
  id: string;
  /** What would become of each file, or what has. */
  results: Imported[];
  /** The next file of which the teacher must say where it came from. */
  question?: Download;
  /** Nothing if no file is new. */
  totals?: Foresight;
  isTaken?: boolean;
}

const dropped = new WeakMap<Desk, { id: string; files: { name: string; bytes: Buffer }[] }>();
const batches = new WeakMap<Desk, Batch>();

export const isNew = ({ outcome }: Imported) => ['imported', 'redated', 'confirmed'].includes(outcome);

export const keptAs = (desk: Desk, id?: string) =>
  dropped.get(desk)?.id === id ? dropped.get(desk) : undefined;

/** They take the place of any that were dropped before. */
export async function keepFiles(desk: Desk, sent: Form['files']): Promise<string> {
  if (sent.reduce((sum, { size }) => sum + size, 0) > LIMITS.download)
    throw slip('drop.too-big', { name: sent[0]?.name ?? '', size: inMegabytes(LIMITS.download) });
  const files = await Promise.all(
    sent.map(async ({ name, path }) => ({ name, bytes: await readFile(path) })),
  );
  const id = randomUUID();
  dropped.set(desk, { id, files });
  batches.delete(desk);
  return id;
}

export function batchOf(desk: Desk, id?: string): Batch {
  const batch = batches.get(desk);
  if (!batch || batch.id !== id) throw slip('review.gone');
  return batch;
}

function filesOf(desk: Desk, { kept }: Asked) {
  const files = keptAs(desk, kept)?.files;
  if (!files) throw slip('drop.none');
  return files;
}

const optionsOf = ({ options, fromSite }: Asked): ImportOptions => ({
  ...options,
  fromSite: ({ index }) => fromSite.get(index) ?? false,
});

/** Sees what would become of the files, and gives the id of that batch. */
export async function lookAt(desk: Desk, asked: Asked): Promise<string> {
  let question: Download | undefined;
  function fromSite(download: Download): boolean {
    if (!asked.fromSite.has(download.index)) question ??= download;
    return asked.fromSite.get(download.index) ?? false;
  }
  const results = await importInto(desk.room, filesOf(desk, asked), {
    ...asked.options,
    fromSite,
    dryRun: true,
  });
  const options = { ...optionsOf(asked), encoding: desk.encoding };
  const totals = foresee(() => tryOut(desk, (copy) => importHandIns(copy, filesOf(desk, asked), options)));
  const id = randomUUID();
  batches.set(desk, { ...asked, id, results, question, totals: results.some(isNew) ? totals : undefined });
  return id;
}

/** `shown` is the mark of the totals that the teacher saw. */
export async function takeBatch(desk: Desk, batch: Batch, shown?: string): Promise<void> {
  if (batch.isTaken) return;
  await batch.totals?.confirm(shown);
  batch.results = await importInto(desk.room, filesOf(desk, batch), optionsOf(batch));
  batch.isTaken = true;
  dropped.delete(desk);
}
