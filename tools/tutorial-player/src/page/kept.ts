import type { FindUnclaimed, Keeping } from '@manyhands/page-kit/account';
import { FOLLOWED, followedRecord, LESSON, Progress, parsed, UNREADABLE } from './progress.ts';
import { mergeWork, type Place, workSchema } from './work.ts';

const nameOf = ({ topic, lesson }: Place) => `${topic} / ${lesson}`;

export const keepingLessons: Keeping = {
  under: [LESSON, UNREADABLE, FOLLOWED],
  merge(key, ours, theirs, locker) {
    if (key === FOLLOWED) {
      const all = [theirs, ours].flatMap((text) => parsed(text, followedRecord)?.tutorials ?? []);
      const once = new Map(all.map((track) => [`${track.package} ${track.topic}`, track]));
      return JSON.stringify({ format: 1, tutorials: [...once.values()] });
    }
    const [our, their] = [parsed(ours, workSchema), parsed(theirs, workSchema)];
    if (our && their) return JSON.stringify({ format: 1, ...mergeWork(our, their) });
    const [kept, aside] = our ? [ours, theirs] : [theirs, ours];
    return locker.set(`${UNREADABLE}${key}:${aside.length}`, aside) ? kept : undefined;
  },
  nameOf(key, text) {
    const work = key.startsWith(LESSON) ? parsed(text, workSchema) : undefined;
    return work && nameOf(work);
  },
};

export const unclaimedLessons: FindUnclaimed = (from, to) => {
  const left = new Progress(from);
  const lessons = left.all();
  const names = lessons.length ? lessons.map(nameOf) : left.followed().map(({ topic }) => topic);
  if (!names.length) return undefined;
  const times = lessons.flatMap(({ drafts, passed }) => [
    ...Object.values(drafts),
    ...(passed ? [passed] : []),
  ]);
  return {
    kind: 'lessons',
    names,
    time: Math.max(0, ...times.map(({ at }) => at)),
    claim: () => new Progress(to).takeOver(left),
  };
};
