import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves a folder of built pages on a free loopback port. */
export async function serveFolder(folder: string): Promise<Site> {
  const { preview } = await import('vite');
  const server = await preview({
    configFile: false,
    root: folder,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}

/** Bundles a folder that has an `index.html`, as an app's build would, and serves the result. */
export async function serveSource(root: string): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'manyhands-site-'));
  const { build } = await import('vite');
  await build({
    configFile: false,
    root,
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: true },
  });
  const site = await serveFolder(outDir);
  return { url: site.url, close: () => site.close().then(() => rm(outDir, { recursive: true })) };
}
