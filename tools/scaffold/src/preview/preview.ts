import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { InputError, messageOf, withoutIsolates } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import type { SSEStreamingApi } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import { emptyPreview, liveScript, previewPage } from '../site/pages.tsx';
import { bundleScripts, type Played, pageFile } from '../site/scripts.ts';
import { siteOf } from '../site/site.ts';
import { stampFiles } from './files.ts';
import { locate, type SourceMaps } from './locate.ts';
import { previewStart } from './start.ts';

export interface PreviewSettings {
  /** The HTML of the page that plays tutorials. Its own files are left to `next`. */
  lessonPage(): string;
  /** Of what is wrong with a build. English by default. */
  language?: string;
  /** The class's contract. The standard one by default. */
  played?: Played;
  /** Told of each new build, and of each error in the browser. */
  onNews?(news: { problem?: string }): void;
}

export interface Preview {
  handle(request: IncomingMessage, response: ServerResponse, next: () => void): void;
  close(): void;
}

/** The package as it was last read. */
interface Shown {
  version: string;
  /** By the path of the request. */
  files: Record<string, string | Buffer>;
  maps?: SourceMaps;
  isTutorial?: boolean;
  problem?: string;
}

const LOOK_MS = 300;
const LONGEST_REPORT = 100_000;
const LESSONS = '/preview/tutorial/';

async function show(folder: string, { lessonPage, language, played }: PreviewSettings): Promise<Shown> {
  const version = randomUUID();
  try {
    const manifest = readManifest(folder);
    if (manifest.manyhands?.kind === 'tutorial')
      return {
        version,
        isTutorial: true,
        files: { '/learn.html': lessonPage().replace('<head>', `<head>${liveScript(version)}`) },
      };
    const scripts = await bundleScripts(folder, await previewStart(folder, manifest), true, played);
    const { page, worker } = scripts;
    const site =
      manifest.manyhands?.kind === 'app' ? siteOf(folder, scripts, liveScript(version)) : undefined;
    const files = {
      ...Object.fromEntries(Object.entries(site?.files ?? {}).map(([path, body]) => [`/${path}`, body])),
      '/': site?.files['index.html'] ?? previewPage(`${manifest.name}`, version),
      '/app.js': `${page.script}//# sourceMappingURL=app.js.map`,
      '/app.js.map': page.sourceMap ?? '',
      '/app.css': page.style,
    };
    const problem = (site ?? page).warnings.join('\n\n') || undefined;
    return { version, files, problem, maps: { app: page.sourceMap, worker: worker?.sourceMap } };
  } catch (error) {
    const empty = emptyPreview(version);
    const problem = error instanceof InputError ? withoutIsolates(messageOf(error, language)) : `${error}`;
    return { version, files: { '/': empty, '/learn.html': empty }, problem };
  }
}

function send(path: string, body: string | Buffer, usualType = 'text/html'): Response {
  const headers = {
    'content-type': getMimeType(path) ?? `${usualType}; charset=utf-8`,
    'cache-control': 'no-store',
  };
  return new Response(body as BodyInit, { headers });
}

/** Answers a web server's requests with a package of any kind, as it is at that moment. */
export async function createPreview(path: string, settings: PreviewSettings): Promise<Preview> {
  // Most commands that load this package serve nothing.
  const { getRequestListener } = await import('@hono/node-server');
  const { RESPONSE_ALREADY_SENT } = await import('@hono/node-server/utils/response');
  const { Hono } = await import('hono');
  const { bodyLimit } = await import('hono/body-limit');
  const { streamSSE } = await import('hono/streaming');
  const { onNews } = settings;
  readManifest(resolve(path));
  const folder = realpathSync(path);
  const listeners = new Set<SSEStreamingApi>();
  const tell = (news: object, to: Iterable<SSEStreamingApi> = listeners) => {
    for (const listener of to) void listener.writeSSE({ data: JSON.stringify(news) });
  };
  let stamps = stampFiles(folder);
  let shown = await show(folder, settings);
  let lastError = { said: '', problem: '' };
  onNews?.(shown);

  async function look() {
    const now = stampFiles(folder);
    if (`${[...now]}` !== `${[...stamps]}`) {
      stamps = now;
      shown = await show(folder, settings);
      lastError = { said: '', problem: '' };
      tell({ version: shown.version });
      onNews?.(shown);
    }
    timer?.refresh();
  }
  let timer: NodeJS.Timeout | undefined = setTimeout(look, LOOK_MS).unref();

  function explain(said: string): string {
    // One that is thrown on every frame is looked up once.
    if (said !== lastError.said) {
      const { message, stack } = JSON.parse(said);
      lastError = { said, problem: locate(`${message}`, `${stack}`, shown.maps ?? {}) };
      onNews?.(lastError);
    }
    return lastError.problem;
  }

  const app = new Hono<{ Bindings: { next(): void } }>()
    .onError((_, c) => c.body(null, 400))
    .get('/preview/news', (c) =>
      streamSSE(c, async (stream) => {
        listeners.add(stream);
        tell({ version: shown.version, problem: shown.problem }, [stream]);
        await new Promise<void>((end) => stream.onAbort(end));
        listeners.delete(stream);
      }),
    )
    .post('/preview/error', bodyLimit({ maxSize: LONGEST_REPORT }), async (c) =>
      c.text(explain(await c.req.text())),
    )
    .get('/preview/live.js', async ({ req }) => send(req.path, await readFile(pageFile('live.js'))))
    .get(`${LESSONS}:file{.+}`, async (c) => {
      const { file } = c.req.param();
      return shown.isTutorial && stamps.has(file)
        ? send(file, await readFile(join(folder, file)), 'text/plain')
        : c.notFound();
    })
    .get('*', (c) => {
      const { path } = c.req;
      if (Object.hasOwn(shown.files, path)) return send(path, shown.files[path] as string);
      if (!shown.isTutorial) return c.notFound();
      if (path === '/') return c.redirect(`/learn.html?folder=.${LESSONS}`);
      c.env.next();
      return RESPONSE_ALREADY_SENT;
    });

  return {
    handle: (request, response, next) =>
      void getRequestListener((asked) => app.fetch(asked, { next }), { overrideGlobalObjects: false })(
        request,
        response,
      ),
    close() {
      clearTimeout(timer);
      timer = undefined;
      for (const listener of listeners) listener.abort();
    },
  };
}
