import { hangsOnZip, isZipDenied, trustIn } from '@manyhands/course/folder';
import { scopeOf } from '@manyhands/package-format';
import type { Release } from '../shelf/release.ts';
import type { checkRules } from '../shelf/rules.ts';

type Store = Parameters<typeof checkRules>[0];

/** The receipt that scoring goes by, and whether that is on time only by the word of a zip that nobody has ruled on. */
export function receiptOf(room: Store, release: Release): { time?: number; isOnTrust?: boolean } {
  const { name, version, kind = '' } = release;
  const time = room.receipts.timeOf(name, version) ?? release.time;
  const { course, rulings, windowOf } = room.setup();
  const trust = 'file' in release ? trustIn(`${release.file}`) : undefined;
  const level = course.levels.find(({ kinds }) => kinds.includes(kind));
  if (!trust || !level || time === undefined) return { time };
  if (!hangsOnZip(trust, time, windowOf(level, room.teamOf(scopeOf(name))).closes)) return { time };
  if (isZipDenied(trust, rulings)) return { time: trust.imported };
  const isRuled = rulings.some(
    (one) => 'rule' in one && one.rule === 'zip-time' && one.package === trust.zip,
  );
  return { time, isOnTrust: !isRuled };
}
