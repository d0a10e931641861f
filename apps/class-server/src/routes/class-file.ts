import { describeClass, writeClassFile } from '../class-file/write.ts';
import type { Classroom } from '../classroom.ts';
import type { Routes } from '../http.ts';
import { coalesce } from '../tasks.ts';

/** A file's time is that of its making, so one that is older than this is made again. */
const KEPT_MS = 5 * 60_000;

export function classFileRoutes({ students }: Routes, room: Classroom): void {
  // A whole class downloads it at the end of a lesson, so they share one copy.
  let kept: { stamp: string; bytes: Buffer; timer: NodeJS.Timeout } | undefined;
  const current = coalesce(async () => {
    const described = await describeClass(room);
    const stamp = JSON.stringify(described);
    if (kept?.stamp === stamp) return kept.bytes;
    const bytes = await writeClassFile(room, described);
    clearTimeout(kept?.timer);
    const forget = () => {
      kept = undefined;
    };
    kept = { stamp, bytes, timer: setTimeout(forget, KEPT_MS).unref() };
    return bytes;
  });

  // A browser may unpack a download whose name ends in .zip.
  students.get('/api/class-file', async (c) =>
    c.body((await current()) as Buffer<ArrayBuffer>, 200, {
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="class.manyhands"',
    }),
  );
}
