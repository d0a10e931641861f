import type { Shelf } from '@manyhands/page-kit/account';
import * as v from 'valibot';
import type { Files } from '../format/model.ts';
import {
  type Draft,
  type Followed,
  followedSchema,
  mergeWork,
  type Place,
  type Work,
  withReplaced,
  workSchema,
} from './work.ts';

export const LESSON = 'manyhands:learn:';
export const UNREADABLE = 'manyhands:unreadable:';
export const FOLLOWED = 'manyhands:followed';

export const followedRecord = v.object({ tutorials: followedSchema });

const keyOf = (place: Place) => LESSON + JSON.stringify([place.package, place.topic, place.lesson]);

/** A laptop's clock may have been put back, and a later edit must still count as later. */
const after = (earlier?: { at: number }) => Math.max(Date.now(), (earlier?.at ?? 0) + 1);

interface Saving {
  /** The text that the learner was editing. */
  edited?: string;
  shown?: Draft;
}

/**
 * The learner's work, on their shelf. Each lesson has its own key, and each change is made to what
 * is stored at that moment, so that two tabs never erase each other's work.
 */
export class Progress {
  onChange = () => {};
  /** What the browser refused to store, and what it was to be stored over. It lasts until the page is closed, and can be exported. */
  readonly #unsaved = new Map<string, { text: string; over: string | undefined }>();

  constructor(private readonly shelf: Shelf) {}

  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  of(place: Place): Work {
    return this.#work(keyOf(place)) ?? { ...place, drafts: {}, hints: 0 };
  }

  all(): Work[] {
    const keys = new Set([...this.#unsaved.keys(), ...this.shelf.keys()]);
    return [...keys].sort().flatMap((key) => (key.startsWith(LESSON) && this.#work(key)) || []);
  }

  change(place: Place, changed: (work: Work) => Partial<Work>): void {
    const work = this.of(place);
    this.#write(keyOf(place), { ...work, ...changed(work) });
    // There may be room again for what was refused before.
    for (const key of [...this.#unsaved.keys()].filter((other) => other !== keyOf(place)))
      this.#write(key, this.#work(key) ?? { tutorials: this.followed() });
  }

  /**
   * With no `text`, drops the draft. The stored one is kept among the replaced, unless this is an edit of that very
   * text. The new one counts as later than `shown`, which may be another lesson's.
   */
  saveDraft(place: Place, name: string, text: string | undefined, { edited, shown }: Saving = {}): void {
    this.change(place, (work) => {
      const { [name]: before, ...drafts } = work.drafts;
      if (text !== undefined) drafts[name] = { text, at: Math.max(after(before), after(shown)) };
      const isLost = before && before.text !== edited && before.text !== text;
      return withReplaced({ ...work, drafts }, isLost ? [{ name, ...before }] : []);
    });
  }

  pass(place: Place, files: Files): void {
    this.change(place, ({ passed }) => ({ passed: { files, at: after(passed) } }));
  }

  followed(): Followed {
    const text = this.#unsaved.get(FOLLOWED)?.text ?? this.shelf.get(FOLLOWED);
    return parsed(text, followedRecord)?.tutorials ?? [];
  }

  /** Records a finished track, once. */
  follow(track: Followed[number]): void {
    const tutorials = this.followed();
    if (tutorials.some((known) => known.package === track.package && known.topic === track.topic)) return;
    this.#write(FOLLOWED, { tutorials: [...tutorials, track] });
  }

  /** Moves all the work of `other` here, and gives whether all of it went. Nothing is removed before it is stored. */
  takeOver(other: Progress): boolean {
    for (const work of other.all()) {
      const key = keyOf(work);
      this.change(work, (ours) => mergeWork(ours, work));
      if (this.#unsaved.has(key)) return false;
      other.shelf.remove(key);
    }
    const followed = other.followed();
    for (const track of followed) this.follow(track);
    if (this.#unsaved.has(FOLLOWED)) return false;
    if (followed.length) other.shelf.remove(FOLLOWED);
    return true;
  }

  #work(key: string): Work | undefined {
    const [text, unsaved] = [this.shelf.get(key), this.#unsaved.get(key)];
    const ours = parsed(unsaved?.text ?? text, workSchema);
    // Another tab may have stored what this one could not.
    const theirs = unsaved && text !== unsaved.over && parsed(text, workSchema);
    return ours && theirs ? mergeWork(ours, theirs) : ours;
  }

  #write(key: string, value: object) {
    const text = JSON.stringify({ format: 1, ...value });
    const over = this.shelf.get(key);
    const isInTheWay = over && key.startsWith(LESSON) && !parsed(over, workSchema);
    const isClear = !isInTheWay || this.shelf.set(`${UNREADABLE}${key}:${over.length}`, over);
    if (isClear && this.shelf.set(key, text)) this.#unsaved.delete(key);
    else this.#unsaved.set(key, { text, over });
    this.onChange();
  }
}

export const parsed = <Schema extends v.GenericSchema>(text: string | undefined, schema: Schema) =>
  attempt(() => v.parse(schema, JSON.parse(text ?? '')));

/** What is stored may be damaged. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
