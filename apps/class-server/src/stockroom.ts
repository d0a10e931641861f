import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Wording } from '@manyhands/languages';
import { collect } from './jobs/collect.ts';
import type { ClassroomOptions } from './options.ts';
import { keepReceipts } from './shelf/receipts.ts';
import { openShelf } from './shelf/shelf.ts';
import { readClassSetup } from './teachers-files.ts';

/** A class's packages and receipts, for a command that needs no server and may run beside one. */
export async function openStockroom(
  folder: string,
  { encoding, kit = [], log }: Pick<ClassroomOptions, 'encoding' | 'kit'> & { log(message: Wording): void },
) {
  const { fault, ...setup } = await readClassSetup(folder, { encoding });
  const shelf = await openShelf(
    folder,
    kit.map(({ tarball }) => tarball),
    log,
  );
  await shelf.rescan();
  const receipts = keepReceipts(folder, {
    course: () => setup.course,
    stored: () => [...shelf.published(), ...shelf.withdrawn()],
    warn: log,
  });
  await receipts.read();
  const scratch = mkdtempSync(join(tmpdir(), 'manyhands-collected-'));
  const close = () => rmSync(scratch, { recursive: true, force: true });
  try {
    const { tarballs, faults } = await collect(folder, scratch);
    faults.forEach(log);
    await shelf.setCollected(tarballs);
  } catch (error) {
    close();
    throw error;
  }
  const teams = new Map(setup.students.flatMap(({ id, team }) => [id, team].map((scope) => [scope, team])));
  return {
    folder,
    fault,
    shelf,
    receipts,
    setup: () => ({ ...setup, teams }),
    teamOf: (scope: string) => teams.get(scope),
    close,
  };
}

export type Stockroom = Awaited<ReturnType<typeof openStockroom>>;
