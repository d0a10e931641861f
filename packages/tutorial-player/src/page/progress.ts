import * as v from 'valibot';
import type { Files } from '../format/model.ts';
import { type Followed, followedSchema, type Place, type Work, workSchema } from './work.ts';

const LESSON = 'manyhands:learn:';
const FOLLOWED = 'manyhands:followed';

const keyOf = (place: Place) => LESSON + JSON.stringify([place.package, place.topic, place.lesson]);

/** A laptop's clock may have been put back, and a later edit must still count as later. */
const after = (earlier?: { at: number }) => Math.max(Date.now(), (earlier?.at ?? 0) + 1);

/**
 * The learner's work, in the browser's storage. Each lesson has its own key, and each change is made to what
 * is stored at that moment, so that two tabs never erase each other's work.
 */
export class Progress {
  onChange = () => {};
  /** What the browser refused to store. It lasts until the page is closed, and can be exported. */
  readonly #unsaved = new Map<string, string>();

  constructor(signal: AbortSignal) {
    addEventListener('storage', () => this.onChange(), { signal });
  }

  get isUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  of(place: Place): Work {
    return this.#read(keyOf(place), workSchema) ?? { ...place, drafts: {}, hints: 0 };
  }

  all(): Work[] {
    const keys = new Set([...this.#unsaved.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
    return [...keys].sort().flatMap((key) => (key.startsWith(LESSON) && this.#read(key, workSchema)) || []);
  }

  change(place: Place, changed: (work: Work) => Partial<Work>): void {
    const work = this.of(place);
    this.#write(keyOf(place), { ...work, ...changed(work) });
  }

  saveDraft(place: Place, name: string, text: string): void {
    this.change(place, ({ drafts }) => ({
      drafts: { ...drafts, [name]: { text, at: after(drafts[name]) } },
    }));
  }

  pass(place: Place, files: Files): void {
    this.change(place, ({ passed }) => ({ passed: { files, at: after(passed) } }));
  }

  followed(): Followed {
    return this.#read(FOLLOWED, v.object({ tutorials: followedSchema }))?.tutorials ?? [];
  }

  /** Records a finished track, once. */
  follow(track: Followed[number]): void {
    const tutorials = this.followed();
    if (tutorials.some((known) => known.package === track.package && known.topic === track.topic)) return;
    this.#write(FOLLOWED, { tutorials: [...tutorials, track] });
  }

  #read<Schema extends v.GenericSchema>(key: string, schema: Schema): v.InferOutput<Schema> | undefined {
    return attempt(() => v.parse(schema, JSON.parse(this.#unsaved.get(key) ?? localStorage[key])));
  }

  #write(key: string, value: object) {
    const text = JSON.stringify({ format: 1, ...value });
    try {
      localStorage.setItem(key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
    }
    this.onChange();
  }
}

/** Storage may be switched off, and what is in it may be damaged. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
