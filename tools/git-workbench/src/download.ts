import { zipSync } from 'fflate';
import * as git from 'isomorphic-git';
import { isRemote, NO_FILES } from './history.ts';
import { type Lesson, PROJECT, SHARED } from './lesson.ts';
import { memoryFs } from './memory-fs.ts';

/** The learner's folder as real git would have it, beside the shared repository if the lesson has one. */
export async function zipRepository(lesson: Lesson): Promise<Uint8Array> {
  const { own, shared } = lesson.standing();
  const disk = new Map([...lesson.disk].filter(([path]) => shared.tips.size || !path.startsWith(SHARED)));
  const place = { fs: memoryFs(disk), dir: PROJECT };
  const write = (name: string, text: string) => place.fs.promises.writeFile(`${PROJECT}/${name}`, text);

  // The index must hold the last commit, or git would report every file as changed.
  for (const [name, text] of own.head?.files ?? NO_FILES) {
    await write(name, text);
    await git.add({ ...place, filepath: name, force: true });
    disk.delete(`${PROJECT}/${name}`);
  }
  for (const [name, text] of own.working) await write(name, text);

  if (shared.tips.size) await git.addRemote({ ...place, remote: 'origin', url: `..${SHARED}` });
  for (const name of own.tips.keys()) {
    if (isRemote(name) || !own.tips.has(`origin/${name}`)) continue;
    await git.setConfig({ ...place, path: `branch.${name}.remote`, value: 'origin' });
    await git.setConfig({ ...place, path: `branch.${name}.merge`, value: `refs/heads/${name}` });
  }
  const entries = [...disk].map(([path, bytes]) => [
    path.slice(1) + (bytes ? '' : '/'),
    bytes ?? new Uint8Array(),
  ]);
  return zipSync(Object.fromEntries(entries));
}
