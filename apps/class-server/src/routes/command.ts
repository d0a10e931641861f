import type { Routes } from '../http.ts';
import { COMMAND_FILE } from '../secure/installer.ts';

/** The command holds nothing of the class, and a student needs it to sign in. It is packed when it is first asked for. */
export function commandRoutes({ anyone }: Routes, pack: () => Promise<Buffer>): void {
  let packed: Promise<Buffer> | undefined;
  anyone.get(`/${COMMAND_FILE}`, async (c) => {
    packed ??= pack();
    const bytes = await packed.catch((error) => {
      packed = undefined;
      throw error;
    });
    return c.body(bytes as Uint8Array<ArrayBuffer>, 200, { 'content-type': 'application/gzip' });
  });
}
