import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** Node cannot fetch a file, so the codecs are handed their WebAssembly. */
export async function compileCodec(path: string): Promise<WebAssembly.Module | undefined> {
  return WebAssembly.compile(await readFile(resolve(path)));
}
