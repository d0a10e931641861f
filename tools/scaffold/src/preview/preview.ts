import { randomUUID } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join, resolve } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { InputError, messageOf, withoutIsolates } from '@manyhands/languages';
import { readManifest } from '@manyhands/package-format/node';
import { lookup } from 'mrmime';
import { emptyPreview, liveScript, previewPage } from '../site/pages.tsx';
import { bundleScripts, pageFile } from '../site/scripts.ts';
import { stampFiles } from './files.ts';
import { locate, type SourceMaps } from './locate.ts';
import { previewStart } from './start.ts';

export interface PreviewSettings {
  /** The HTML of the page that plays tutorials. Its own files are left to `next`. */
  lessonPage(): string;
  /** Of what is wrong with a build. English by default. */
  language?: string;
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
  files: Record<string, string>;
  maps?: SourceMaps;
  isTutorial?: boolean;
  problem?: string;
}

const LOOK_MS = 300;
const LONGEST_REPORT = 100_000;
const LESSONS = '/preview/tutorial/';

async function show(folder: string, { lessonPage, language }: PreviewSettings): Promise<Shown> {
  const version = randomUUID();
  try {
    const manifest = readManifest(folder);
    if (manifest.manyhands?.kind === 'tutorial')
      return {
        version,
        isTutorial: true,
        files: { '/learn.html': lessonPage().replace('<head>', `<head>${liveScript(version)}`) },
      };
    const { page, worker } = await bundleScripts(folder, await previewStart(folder, manifest), true);
    const files = {
      '/': previewPage(`${manifest.name}`, version),
      '/app.js': `${page.script}//# sourceMappingURL=app.js.map`,
      '/app.js.map': page.sourceMap ?? '',
      '/app.css': page.style,
    };
    const problem = page.warnings.join('\n\n') || undefined;
    return { version, files, problem, maps: { app: page.sourceMap, worker: worker?.sourceMap } };
  } catch (error) {
    const empty = emptyPreview(version);
    const problem = error instanceof InputError ? withoutIsolates(messageOf(error, language)) : `${error}`;
    return { version, files: { '/': empty, '/learn.html': empty }, problem };
  }
}

/** Answers a web server's requests with a package of any kind, as it is at that moment. */
export async function createPreview(path: string, settings: PreviewSettings): Promise<Preview> {
  const { onNews } = settings;
  readManifest(resolve(path));
  const folder = realpathSync(path);
  const listeners = new Set<ServerResponse>();
  const tell = (news: object, to: Iterable<ServerResponse> = listeners) => {
    for (const listener of to) listener.write(`data: ${JSON.stringify(news)}\n\n`);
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

  async function explain(request: IncomingMessage): Promise<string> {
    if (!(Number(request.headers['content-length']) <= LONGEST_REPORT)) throw new RangeError('Too long');
    const said = await readText(request);
    // One that is thrown on every frame is looked up once.
    if (said !== lastError.said) {
      const { message, stack } = JSON.parse(said);
      lastError = { said, problem: locate(`${message}`, `${stack}`, shown.maps ?? {}) };
      onNews?.(lastError);
    }
    return lastError.problem;
  }

  async function answer(request: IncomingMessage, response: ServerResponse, next: () => void) {
    const { pathname } = new URL(request.url ?? '', 'http://preview');
    const send = (body: string | Buffer, type = lookup(pathname) ?? 'text/html') =>
      response
        .writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
        .end(body);
    const { version, problem, files, isTutorial } = shown;

    if (pathname === '/preview/news') {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      listeners.add(response.on('close', () => listeners.delete(response)));
      return tell({ version, problem }, [response]);
    }
    if (pathname === '/preview/error') return send(await explain(request), 'text/plain');
    if (pathname === '/preview/live.js') return send(readFileSync(pageFile('live.js')));
    if (Object.hasOwn(files, pathname)) return send(files[pathname] as string);
    if (isTutorial && pathname === '/')
      return response.writeHead(302, { location: `/learn.html?folder=.${LESSONS}` }).end();
    if (isTutorial && !pathname.startsWith(LESSONS)) return next();
    const file = decodeURIComponent(pathname.slice(LESSONS.length));
    if (isTutorial && stamps.has(file))
      return send(await readFile(join(folder, file)), lookup(file) ?? 'text/plain');
    response.writeHead(404).end();
  }

  return {
    handle: (request, response, next) =>
      void answer(request, response, next).catch(() => response.writeHead(400).end()),
    close() {
      clearTimeout(timer);
      timer = undefined;
      for (const listener of listeners) listener.end();
    },
  };
}
