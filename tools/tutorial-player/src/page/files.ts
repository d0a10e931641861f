// A lesson's files as the learner has them. A carried file is one file, whichever lesson it is edited in.
import type { Exercise, Files } from '../format/model.ts';
import type { Progress } from './progress.ts';
import type { Draft, Place, Work } from './work.ts';

const newestFirst = (drafts: (Draft | undefined)[]) =>
  drafts.filter((draft) => !!draft).sort((a, b) => b.at - a.at);

function passedDraft({ passed }: Work, name: string): Draft | undefined {
  const text = passed?.files[name];
  return passed && text !== undefined ? { text, at: passed.at } : undefined;
}

/** Every text of the file that these lessons hold, other than the one that is shown. */
export function otherVersions(works: Work[], name: string, shown: string | undefined): Draft[] {
  const all = works.flatMap((work) => [
    work.drafts[name],
    passedDraft(work, name),
    ...(work.replaced ?? []).filter((draft) => draft.name === name),
  ]);
  return newestFirst(all).filter(
    ({ text }, index, sorted) => text !== shown && sorted.findIndex((other) => other.text === text) === index,
  );
}

export class LessonFiles {
  constructor(
    private readonly progress: Progress,
    private readonly place: Place,
    private readonly exercise: Exercise,
  ) {}

  all(): Files {
    return Object.fromEntries(Object.keys(this.exercise.starter).map((name) => [name, this.#text(name)]));
  }

  others(name: string): Draft[] {
    const works = [this.progress.of(this.place), ...this.#earlier(name)];
    return otherVersions(works, name, this.#text(name)).filter(
      ({ text }) => text !== this.exercise.starter[name],
    );
  }

  /** `edited` is the text that the editor held before. Without it, the text that is replaced stays among the others. */
  save(name: string, text: string, edited?: string) {
    const home = this.#isTask(name) ? undefined : this.#earlier(name).at(-1);
    this.progress.saveDraft(home ?? this.place, name, text, { edited, shown: this.#draft(name) });
  }

  /** Puts the lesson's own text back, and leaves the learner's answer in an earlier lesson alone. */
  reset(name: string) {
    const text = this.exercise.carried[name] && this.exercise.starter[name];
    this.progress.saveDraft(this.place, name, text, { shown: this.#draft(name) });
  }

  /** Whether this lesson asks for a change to the file, which the earlier lessons must not get. */
  #isTask(name: string): boolean {
    return this.exercise.solution[name] !== this.exercise.starter[name];
  }

  /** The work in the earlier lessons that have the file, latest first. The first of all counts only once it is passed. */
  #earlier(name: string): Work[] {
    const works = (this.exercise.carried[name] ?? []).map((lesson) =>
      this.progress.of({ ...this.place, lesson }),
    );
    return works.at(-1)?.passed ? works : works.slice(0, -1);
  }

  #draft(name: string): Draft | undefined {
    const own = this.progress.of(this.place).drafts[name];
    if (own && this.#isTask(name)) return own;
    const earlier = this.#earlier(name);
    // A pass is stamped when it was checked, which says nothing of how old its text is.
    const edits = newestFirst([own, ...earlier.map(({ drafts }) => drafts[name])]);
    return edits[0] ?? newestFirst(earlier.map((work) => passedDraft(work, name)))[0];
  }

  #text(name: string): string {
    const { starter, readOnly } = this.exercise;
    return (readOnly.includes(name) ? undefined : this.#draft(name)?.text) ?? starter[name] ?? '';
  }
}
