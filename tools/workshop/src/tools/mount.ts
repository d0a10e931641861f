// Parts of the workshop that are archives of files for the worker's disk.
import { InputError } from '@manyhands/languages';
import { filesOfArchive } from './archive.ts';
import { put } from './disk.ts';
import { type ToWorker, tellPage } from './letters.ts';
import { phrase } from './words.ts';

export async function mount(part: Blob): Promise<void> {
  for (const [path, bytes] of filesOfArchive(new Uint8Array(await part.arrayBuffer()))) put(path, bytes);
}

/** Asks the page for it, which keeps the parts. */
export async function mountPart(name: string): Promise<void> {
  const part = await new Promise<Blob | undefined>((resolve) => {
    addEventListener('message', function hear({ data: letter }: MessageEvent<ToWorker>) {
      if (letter.type !== 'part') return;
      removeEventListener('message', hear);
      resolve(letter.part);
    });
    tellPage({ type: 'part', name });
  });
  if (!part) throw new InputError(phrase('not-loaded'));
  await mount(part);
}
