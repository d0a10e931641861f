import { type ChildProcess, fork } from 'node:child_process';
import { digestOf, keyOf, NO_MEMO } from '../../cache/memo.ts';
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

/** Nothing if the decoder ran out of time or was stopped, which need not happen another time. */
type Answer = Look[] | undefined;

let decoder: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function ask(bytes: Buffer): Promise<Answer> {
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
  return answer === undefined ? undefined : (answer ?? []).map((one) => new Uint8Array(one));
}

/** Gives nothing for what is no picture, cannot be decoded or is past the limits. It reads no other file. */
export type LookOf = (bytes: Buffer, path: string) => Promise<Look | undefined>;

/** `onDoubt` hears of each picture that has no look only because the decoder gave no answer. */
export function looker(memo = NO_MEMO, onDoubt?: () => void): LookOf {
  return async (bytes, path) => {
    if (bytes.length > MAX_BYTES || !isPicture(bytes, path)) return;
    const key = keyOf('look', digestOf(bytes));
    let looks = memo.find<Look[]>(key);
    if (!looks) {
      const answer = queue.then(() => ask(bytes));
      queue = answer.catch(() => {});
      looks = await answer;
      if (looks) memo.keep(key, looks);
      else onDoubt?.();
    }
    const [look, ...inside] = looks ?? [];
    if (look && inside.length > 0) figures.set(look, inside);
    return look;
  };
}
