import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openLedger } from '@manyhands/course/folder';
import { InputError, messageOf, type Wording, withoutIsolates } from '@manyhands/languages';
import type { Classroom } from '../classroom.ts';
import { runningAt } from '../lock.ts';
import { phrase } from '../phrase.ts';
import { openStockroom, type Stockroom } from '../stockroom.ts';
import type { Given } from './gather.ts';
import { type Imported, type ImportOptions, takeIn } from './import.ts';

/** A running server looks at its folder once a second. */
const SERVER_MS = 5000;
const LOOK_EVERY_MS = 200;

/** For the server's own process, as from the teacher's page. */
export async function importInto(
  room: Classroom,
  files: Given[],
  options: ImportOptions = {},
): Promise<Imported[]> {
  await room.refresh();
  try {
    return await takeIn(room, files, options);
  } finally {
    await room.receipts.sync();
    await room.refresh();
  }
}

/** A running server writes the rows of the tarballs that it finds, and two writers would write each row twice. */
async function waitForServer(folder: string, { shelf, setup }: Stockroom): Promise<void> {
  for (
    const end = Date.now() + SERVER_MS;
    runningAt(folder) && Date.now() < end;
    await sleep(LOOK_EVERY_MS)
  ) {
    const { receipts = [] } = (await openLedger(folder, setup().course).catch(() => undefined)) ?? {};
    const listed = new Set(receipts.map((receipt) => `${receipt.package} ${receipt.version}`));
    if (shelf.published().every(({ name, version }) => listed.has(`${name} ${version}`.toLowerCase())))
      return;
  }
}

/** Takes hand-in files and course sites' downloads into a class folder, whether or not a server is running. */
export async function importHandIns(
  path: string,
  files: Given[],
  options: ImportOptions & { encoding?: string; log?(message: string): void } = {},
): Promise<Imported[]> {
  const folder = resolve(path);
  const log = (news: Wording) => options.log?.(withoutIsolates(messageOf(news, options.language)));
  const room = await openStockroom(folder, { encoding: options.encoding, log });
  try {
    // An old copy of the course or the rulings could give a wrong window.
    if (room.fault) throw new InputError([room.fault, ' ', phrase('import.fix-first')]);
    const results = await takeIn(room, files, options);
    if (results.some(({ outcome }) => outcome === 'imported' || outcome === 'unchanged') && !options.dryRun) {
      await waitForServer(folder, room);
      await room.receipts.sync();
    }
    return results;
  } finally {
    room.close();
  }
}
