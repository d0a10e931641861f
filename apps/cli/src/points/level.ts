import { classTime, type Known } from './known.ts';
import type { Words } from './words.ts';

/** Why a new package of this kind would earn its team nothing, told before the work is done. */
export function aboutLevel(kind: string, known: Known | undefined, { say }: Words): string[] {
  if (!known) return [];
  const { course, members, codedIn } = known;
  const level = course.levels.find(({ kinds }) => kinds.includes(kind));
  if (!level) return [say('warning', { message: say('level.none') })];
  const limit = course.codingLevels[members.length === 2 ? 'pair' : 'solo'];
  const isOneTooMany = level.coding && !codedIn.includes(level.id) && codedIn.length >= limit;
  return [
    ...(classTime(known) > (level.closes ?? Infinity) ? [say('level.closed')] : []),
    ...(isOneTooMany ? [say('level.used-up', { limit })] : []),
  ].map((message) => say('warning', { message }));
}
