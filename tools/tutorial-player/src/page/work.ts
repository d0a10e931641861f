import * as v from 'valibot';

const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const draft = v.object({ text: v.string(), at: time });

/** All that a learner has done in one lesson. */
export const workSchema = v.object({
  package: v.string(),
  topic: v.string(),
  lesson: v.string(),
  /** Only the files that were edited, each with the time of its last edit. */
  drafts: v.record(v.string(), draft),
  /** Drafts that a reset, an import or another tab replaced. The learner can go back to any of them. */
  replaced: v.optional(v.array(v.object({ name: v.string(), ...draft.entries }))),
  /** How many were shown. One more than the lesson has stands for its solution. */
  hints: time,
  passed: v.optional(v.object({ at: time, files: v.record(v.string(), v.string()) })),
});

export const followedSchema = v.array(
  v.object({ package: v.string(), version: v.string(), topic: v.string() }),
);

export type Work = v.InferOutput<typeof workSchema>;
export type Draft = v.InferOutput<typeof draft>;
export type Place = Pick<Work, 'package' | 'topic' | 'lesson'>;
export type Followed = v.InferOutput<typeof followedSchema>;

/** Adds drafts to the replaced ones. Each text of a file is there once. */
export function withReplaced(work: Work, more: NonNullable<Work['replaced']>): Work {
  const all = [...(work.replaced ?? []), ...more];
  const replaced = [...new Map(all.map((each) => [JSON.stringify([each.name, each.text]), each])).values()];
  return replaced.length ? { ...work, replaced } : work;
}

/**
 * Of two drafts of a file, takes the one from the side that alone has passed the lesson, or else the newer.
 * The other joins the replaced ones. It never takes back a pass or a hint.
 */
export function mergeWork(ours: Work, theirs: Work): Work {
  const drafts = { ...ours.drafts };
  const replaced = [...(theirs.replaced ?? [])];
  for (const [name, their] of Object.entries(theirs.drafts)) {
    const our = ours.drafts[name];
    const isTaken = !our || (!ours.passed === !theirs.passed ? their.at > our.at : !!theirs.passed);
    if (isTaken) drafts[name] = their;
    if (our && our.text !== their.text) replaced.push({ name, ...(isTaken ? our : their) });
  }
  const hints = Math.max(ours.hints, theirs.hints);
  const passed = (theirs.passed?.at ?? -1) > (ours.passed?.at ?? -1) ? theirs.passed : ours.passed;
  return withReplaced({ ...ours, drafts, hints, passed }, replaced);
}
