import type { Exercise, Files } from '../format/model.ts';
import { readLesson } from '../format/tutorial.ts';
import { LessonFiles } from './files.ts';
import type { Progress } from './progress.ts';
import type { Source } from './source.ts';
import { type Draft, mergeWork, type Work, withReplaced } from './work.ts';

const squeezed = (text: string) => text.replace(/\s/g, '');

const inOneTrack = (one: Work, other: Work) => one.package === other.package && one.topic === other.topic;

/** Nothing if the lesson does not load. Every draft then counts as real work. */
async function exerciseOf(
  source: Source,
  { package: name, topic, lesson: id }: Work,
): Promise<Exercise | undefined> {
  const track = source.tracks.find((each) => name === source.name && each.topic === topic);
  const lesson =
    track?.lessons.includes(id) && (await readLesson(source.read, track, id).catch(() => undefined));
  return lesson && lesson.type === 'code' ? lesson.exercise : undefined;
}

/** A draft that differs from the starter only in spacing gives way to any other of that file, however old. */
function withoutIdle(work: Work, starter: Files, rivals: Work[]): Work {
  const drafts = { ...work.drafts };
  const idle = Object.entries(starter).flatMap(([name, given]) => {
    const isReal = (draft?: Draft) => !!draft && squeezed(draft.text) !== squeezed(given);
    const draft = drafts[name];
    if (!draft || isReal(draft) || !rivals.some((rival) => isReal(rival.drafts[name]))) return [];
    if (draft.text === work.passed?.files[name]) return [];
    delete drafts[name];
    return { name, ...draft };
  });
  return withReplaced({ ...work, drafts }, idle);
}

const overruled = ({ drafts }: Work, merged: Work) =>
  Object.entries(drafts).filter(([name, { text }]) => merged.drafts[name]?.text !== text);

/** Merges imported lessons into the progress. Gives what to tell the learner, and a way back. */
export async function mergeLessons(progress: Progress, source: Source, lessons: Work[]) {
  // A carried file is shared by a whole track, so an idle draft in any of its lessons could hide the imported one.
  const here = progress.all().filter((ours) => lessons.some((theirs) => inOneTrack(ours, theirs)));
  const all = [...lessons, ...here.map((ours) => ({ ...ours, drafts: {} }))];
  const exercises = await Promise.all(all.map((work) => exerciseOf(source, work)));
  const starters = exercises.map((exercise) => exercise?.starter);
  const carried = lessons.flatMap((theirs, index) => {
    const exercise = exercises[index];
    if (!exercise) return [];
    const files = new LessonFiles(progress, theirs, exercise);
    return Object.entries(files.all())
      .filter(
        ([name, text]) => exercise.carried[name] && squeezed(text) !== squeezed(exercise.starter[name] ?? ''),
      )
      .map(([name, text]) => ({ theirs, files, name, text }));
  });
  const settled = new Set<string>();

  const counts = { imported: lessons.length, 'kept newer': 0, 'kept passed': 0, replaced: 0 };
  const undoings: (() => void)[] = [];
  for (const [index, work] of all.entries()) {
    const rivals = [...lessons, ...here].filter((rival) => inOneTrack(rival, work));
    const theirs = withoutIdle(work, starters[index] ?? {}, rivals);
    const ours = withoutIdle(progress.of(work), starters[index] ?? {}, rivals);
    const merged = mergeWork(ours, theirs);
    progress.change(theirs, () => merged);
    if (overruled(theirs, merged).length)
      counts[ours.passed && !theirs.passed ? 'kept passed' : 'kept newer']++;
    const lost = overruled(ours, merged);
    if (lost.length) counts.replaced++;
    for (const [name, { text }] of lost) {
      settled.add(name + text);
      undoings.push(() => progress.saveDraft(theirs, name, text));
    }
  }
  // An edit that was made under a later lesson replaces no draft, and yet hides the one that is carried there.
  for (const { theirs, files, name, text } of carried) {
    if (files.all()[name] === text || settled.has(name + text)) continue;
    settled.add(name + text);
    const bringBack = () => files.save(name, text);
    const hasPassed = (works: Work[]) =>
      works.some((one) => inOneTrack(one, theirs) && one.passed?.files[name] !== undefined);
    if (hasPassed(here) && !hasPassed(lessons)) {
      bringBack();
      counts['kept passed']++;
    } else {
      undoings.push(bringBack);
      counts.replaced++;
    }
  }

  const notes = Object.entries(counts).flatMap(([key, count]) =>
    count || key === 'imported' ? { key, params: { count } } : [],
  );
  function undo() {
    for (const undoing of undoings) undoing();
  }
  return { notes, undo: undoings.length ? undo : undefined };
}
