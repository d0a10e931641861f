import * as v from 'valibot';

const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** All that a learner has done in one lesson. */
export const workSchema = v.object({
  package: v.string(),
  topic: v.string(),
  lesson: v.string(),
  /** Only the files that were edited, each with the time of its last edit. */
  drafts: v.record(v.string(), v.object({ text: v.string(), at: time })),
  /** How many were shown. One more than the lesson has stands for its solution. */
  hints: time,
  passed: v.optional(v.object({ at: time, files: v.record(v.string(), v.string()) })),
});

export const followedSchema = v.array(
  v.object({ package: v.string(), version: v.string(), topic: v.string() }),
);

export type Work = v.InferOutput<typeof workSchema>;
export type Place = Pick<Work, 'package' | 'topic' | 'lesson'>;
export type Followed = v.InferOutput<typeof followedSchema>;

/** Keeps the newer of each file, and never takes back a pass or a hint. */
export function mergeWork(ours: Work, theirs: Work): Work {
  const newer = Object.entries(theirs.drafts).filter(([name, { at }]) => at > (ours.drafts[name]?.at ?? -1));
  return {
    ...ours,
    drafts: { ...ours.drafts, ...Object.fromEntries(newer) },
    hints: Math.max(ours.hints, theirs.hints),
    passed: (theirs.passed?.at ?? -1) > (ours.passed?.at ?? -1) ? theirs.passed : ours.passed,
  };
}
