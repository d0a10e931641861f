// esbuild as WebAssembly, in this same thread, since only here can it reach the disk without waiting.
import { initialize } from 'esbuild-wasm';
import * as disk from './fs.ts';

export { build, context, transform } from 'esbuild-wasm';

/** It serves every job, so it is never stopped. */
export const stop = async (): Promise<void> => {};

export function transformSync(): never {
  throw new Error('In a browser, esbuild has no transformSync.');
}

type Done = (error: unknown, value?: unknown) => void;

/** Go calls Node's functions in their form with a callback. */
const forGo =
  <Given extends unknown[]>(act: (...given: Given) => unknown) =>
  (...all: [...Given, Done]) => {
    const done = all.pop() as Done;
    let value: unknown;
    try {
      value = act(...(all as unknown as Given));
    } catch (error) {
      return done(error);
    }
    done(null, value);
  };

export function startBundler(wasmModule: WebAssembly.Module): Promise<void> {
  const readFile = forGo(disk.readSync) as (handle: number, ...rest: unknown[]) => void;
  let readInput = readFile;
  const fs = {
    constants: {
      O_WRONLY: 1,
      O_RDWR: 2,
      O_CREAT: 64,
      O_EXCL: 128,
      O_TRUNC: 512,
      O_APPEND: 1024,
      O_DIRECTORY: 65536,
    },
    open: forGo((path: string) => disk.openSync(path)),
    close: forGo(disk.closeSync),
    fstat: forGo(disk.fstatSync),
    stat: forGo(disk.statSync),
    lstat: forGo(disk.statSync),
    readdir: forGo(disk.readdirSync),
    readlink: forGo(disk.readlinkSync),
    // esbuild puts its own `writeSync` and `read` here, for its standard output and input.
    writeSync: (_handle: number, _bytes: Uint8Array) => 0,
    write: forGo((handle: number, bytes: Uint8Array): number => fs.writeSync(handle, bytes)),
    get read() {
      return (handle: number, ...rest: unknown[]) => (handle === 0 ? readInput : readFile)(handle, ...rest);
    },
    set read(given) {
      readInput = given;
    },
  };
  Object.assign(globalThis, { fs });
  return initialize({ wasmModule, worker: false });
}
