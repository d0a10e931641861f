import { messageOf } from '@manyhands/languages';
import { readLesson, readTutorial } from '@manyhands/tutorial-player/format';
import { textOf } from '../../files.ts';
import { below } from '../../tools/disk.ts';
import { PROJECT } from '../../tools/mirror.ts';
import type { Made, Problem, Tutorial } from '../protocol.ts';
import { dataAddress, mediaTypeOf } from './named.ts';
import { faultsOf } from './problems.ts';

/** Reads every lesson as the player will. A fault in one does not hide the others. */
export async function makeTutorial(): Promise<Pick<Made, 'tutorial' | 'faults'>> {
  const { texts, pictures }: Tutorial = { texts: {}, pictures: {} };
  for (const [path, { bytes }] of below(PROJECT)) {
    if (!bytes || /^(\.|node_modules\/)/.test(path)) continue;
    if (mediaTypeOf(path)) pictures[path] = dataAddress(path, bytes);
    else texts[path] = textOf(bytes);
  }
  const read = async (path: string) => (Object.hasOwn(texts, path) ? texts[path] : undefined);
  const faults = new Map<string, Problem>();
  const lessons = [];
  for (const track of (await readTutorial(read)).tracks) {
    for (const id of track.lessons) {
      const found = await readLesson(read, track, id).then(() => [], faultsOf);
      // A lesson that carries its files on has the faults of those before it too.
      for (const fault of found) faults.set(JSON.stringify(fault.place) + messageOf(fault.wording), fault);
      lessons.push({
        folder: `${track.folder}${id}${id && '/'}`,
        address: `#${encodeURIComponent(track.topic)}/${encodeURIComponent(id)}`,
        languages: track.languages,
        isBroken: found.length > 0,
      });
    }
  }
  return { tutorial: { texts, pictures, lessons }, faults: [...faults.values()] };
}
