import type { FindUnclaimed } from '@manyhands/app-shell/account';
import { Progress } from './progress.ts';

export const unclaimedLessons: FindUnclaimed = (from, to) => {
  const left = new Progress(from);
  const lessons = left.all();
  const names = lessons.length
    ? lessons.map(({ topic, lesson }) => `${topic} / ${lesson}`)
    : left.followed().map(({ topic }) => topic);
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
