import { rmSync } from 'node:fs';
import { type ClassServerOptions, issueCodes, startClassServer } from '@manyhands/class-server';
import { expect, onTestFinished } from 'vitest';
import { classFolder, client, type Files, PASSWORD } from './class.ts';
import { teacherAt } from './teacher.ts';

/** Scoring and checking trail behind, the more so on a busy machine. */
export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 110_000, interval: 200 });

export async function openClass(files: Files = {}, options: Partial<ClassServerOptions> = {}) {
  const folder = classFolder(files);
  const log: string[] = [];
  const start = (port: number) =>
    startClassServer({ folder, port, log: (line) => log.push(line), ...options });
  let server = await start(0);
  const { url } = server;
  const codes = Object.fromEntries((await issueCodes(folder)).codes.map(({ id, code }) => [id, code]));
  return {
    url,
    folder,
    log,
    codes,
    guest: client(url),
    deskUrl: () => server.deskUrl,
    teacher: () => teacherAt(server.deskUrl),
    async as(id: string) {
      const { token } = (await client(url).login(id, PASSWORD, codes[id])).json;
      return { ...client(url, { authorization: `Bearer ${token}` }), token };
    },
    async restart(meanwhile = () => {}) {
      await server.close();
      meanwhile();
      server = await start(Number(new URL(url).port));
    },
    async close() {
      await server.close();
      rmSync(folder, { recursive: true, maxRetries: 3 });
    },
  };
}

/** A sample class that is served until the test ends. */
export async function serveClass(...args: Parameters<typeof openClass>) {
  const served = await openClass(...args);
  onTestFinished(served.close);
  return served;
}
