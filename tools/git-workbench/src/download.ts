import { zipSync } from 'fflate';
import { LEARNER, type Lesson, PROJECT, SHARED, sampleAuthor } from './lesson.ts';
import { Repository } from './repository.ts';

/** The learner's folder as real git would have it, beside the shared repository if the lesson has one. */
export async function zipRepository(lesson: Lesson): Promise<Uint8Array> {
  const { own, shared } = lesson.standing();
  const disk = new Map([...lesson.disk].filter(([path]) => shared.tips.size || !path.startsWith(SHARED)));
  const copy = await Repository.open(disk, `${PROJECT}/.git`, sampleAuthor(LEARNER));
  await copy.handOver(shared.tips.size ? `..${SHARED}` : undefined);
  for (const [name, text] of own.working) disk.set(`${PROJECT}/${name}`, new TextEncoder().encode(text));
  const entries = [...disk].map(([path, bytes]) => [
    path.slice(1) + (bytes ? '' : '/'),
    bytes ?? new Uint8Array(),
  ]);
  return zipSync(Object.fromEntries(entries));
}
