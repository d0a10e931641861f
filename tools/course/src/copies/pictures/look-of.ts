import { type ChildProcess, fork } from 'node:child_process';
import { load } from '../../load.ts';
import type { Look } from './look.ts';

/** A drawing of a few lines can take hours to render, and only a process of its own can be stopped. */
const MAX_SECONDS = 10;
const IDLE_SECONDS = 5;
const MAX_BYTES = 32 * 2 ** 20;

/** How PNG, JPEG, GIF, WebP, AVIF and TIFF begin. A browser shows them under any name. */
const RASTER = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs]|II\*\0|MM\0\*)/s;

function isPicture(bytes: Buffer, path: string): boolean {
  const start = bytes.toString('latin1', 0, 1000);
  if (RASTER.test(start)) return true;
  return /\.svg$/i.test(path) ? bytes.includes('<svg') : /^\s*(<\?xml[^<]*)?<svg\s[^>]*xmlns=/.test(start);
}

/** The next message, or undefined if the process ends first. */
function answerOf(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve) => {
    const settle = (answer?: unknown) => {
      child.off('message', settle).off('close', ended).off('error', ended);
      resolve(answer);
    };
    const ended = () => settle();
    child.on('message', settle).on('close', ended).on('error', ended);
  });
}

async function start(): Promise<ChildProcess> {
  const child = fork(load.resolve('#decoder'), { execArgv: [], serialization: 'advanced', stdio: 'ignore' });
  // Going on without it would miss every copied picture in silence.
  if (!(await answerOf(child)))
    throw new Error(
      'Pictures cannot be compared, because the library "sharp" did not load. Install the kit again.',
    );
  return child;
}

const figures = new WeakMap<Look, Look[]>();

/** The looks of what stands on a picture's plain background. */
export const figuresOf = (look: Look): Look[] => figures.get(look) ?? [];

let decoder: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function ask(bytes: Buffer): Promise<Look | undefined> {
  clearTimeout(idle);
  if (!decoder?.connected) decoder = await start();
  const child = decoder;
  // This timer alone keeps the program running, so a decoder with nothing to do holds nothing up.
  const limit = setTimeout(() => {
    child.ref();
    child.kill('SIGKILL');
  }, MAX_SECONDS * 1000);
  child.unref();
  child.channel?.unref();
  child.send(bytes);
  const answer = (await answerOf(child)) as Look[] | null | undefined;
  clearTimeout(limit);
  if (answer === undefined) decoder = undefined;
  idle = setTimeout(() => child.connected && child.disconnect(), IDLE_SECONDS * 1000).unref();
  // A message's bytes lie in a larger buffer, which must not be kept.
  const [look, ...inside] = (answer ?? []).map((one) => new Uint8Array(one));
  if (look && inside.length > 0) figures.set(look, inside);
  return look;
}

/** Gives nothing for what is no picture, cannot be decoded or is past the limits. It reads no other file. */
export async function lookOf(bytes: Buffer, path: string): Promise<Look | undefined> {
  if (bytes.length > MAX_BYTES || !isPicture(bytes, path)) return;
  const look = queue.then(() => ask(bytes));
  queue = look.catch(() => {});
  return look;
}
