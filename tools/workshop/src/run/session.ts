import type { Played } from '@manyhands/scaffold';
import type { Place } from '../panel.ts';
import { type Line, plain, withLine } from './lines.ts';
import { placeOfSpot, placeOfStack } from './places.ts';
import { type Made, type Memory, MOST_MEMORY, MOST_STACK_LETTERS, type Order } from './protocol.ts';
import { Frame, type KitName, type Listener, loadKit, type Mishap } from './stage.ts';
import { markRun } from './unfinished.ts';
import { phrase } from './words.ts';

/** The next frame is made ready once this one has had the processor to itself for a while. */
const SPARE_AFTER_MS = 600;
const DRAW_EVERY_MS = 100;
/** The browser keeps a closed frame's process for a moment. A frame that came sooner would join it, and hang with it. */
const AFTER_HANG_MS = 5000;

/** All of the page's frames share one process, whichever preview they are in. */
let hangIsOver: Promise<unknown> | undefined;

/** What is to be run. */
export interface Show {
  made: Made;
  language: string;
  played?: Played;
  /** The lesson whose file is open. */
  address?: string;
}

const same = (a: unknown, b: unknown): boolean =>
  a === b ||
  (a instanceof Uint8Array && b instanceof Uint8Array
    ? a.length === b.length && a.every((byte, at) => byte === b[at])
    : !!a &&
      !!b &&
      typeof a === 'object' &&
      typeof b === 'object' &&
      Object.keys({ ...a, ...b }).every((key) => same(a[key as never], b[key as never])));

const seenOf = ({ made: { game, tutorial }, ...rest }: Show) => ({ game, tutorial, ...rest });

function memoryIn(text: unknown): Memory {
  try {
    const entries = Object.entries(JSON.parse(plain(text, MOST_MEMORY)));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string')) as Memory;
  } catch {
    return {};
  }
}

/** The runs of one preview: its frames, and what they have said. */
export class Session {
  lines: readonly Line[] = [];
  /** Why nothing runs, if the code is to blame. */
  halt?: { why: Mishap | 'endless'; place?: Place };
  /** The frame that is seen. It stays until the next has drawn itself. */
  shown?: Frame;
  #current?: { frame: Frame; show: Show };
  #spare?: Frame;
  #memory: Memory = {};
  #endMark?: (hasEndedWell: boolean) => void;
  #turn = 0;
  #spareTimer?: ReturnType<typeof setTimeout>;
  #drawTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly stage: () => HTMLElement,
    private readonly onChange: () => void,
    private readonly id?: string,
  ) {}

  /** Has a frame load the kit while the code is still being bundled. */
  async prepare(name: KitName) {
    const turn = this.#turn;
    const [kit] = await Promise.all([loadKit(name), hangIsOver]);
    if (turn !== this.#turn || this.#spare?.kit === kit || this.#current?.show.made.tutorial) return;
    this.#spare?.close();
    this.#spare = new Frame(this.stage(), kit);
  }

  /** What looks the same as the run that is on does not start it again. */
  async run(show: Show) {
    const turn = ++this.#turn;
    const [kit] = await Promise.all([loadKit(show.made.game ? 'run-games' : 'run-lessons'), hangIsOver]);
    if (turn !== this.#turn) return;
    const current = this.#current;
    const was = current?.show;
    if (was && same(seenOf(was), seenOf(show))) return void Object.assign(was, show);
    this.lines = [];
    this.halt = undefined;
    if (was?.made.tutorial && show.made.tutorial)
      current?.frame.send(this.#orderOf(Object.assign(was, show)));
    else {
      if (current?.frame !== this.shown) current?.frame.close();
      if (this.#spare?.kit !== kit) this.#spare?.close();
      const frame = this.#spare && this.#spare.kit === kit ? this.#spare : new Frame(this.stage(), kit);
      this.#spare = undefined;
      this.#current = { frame, show };
      if (this.id) this.#endMark ??= markRun(this.id);
      frame.run(this.#listenerOf(frame, show));
    }
    this.onChange();
  }

  stop(halt?: Session['halt']) {
    this.#turn++;
    clearTimeout(this.#spareTimer);
    for (const frame of [this.shown, this.#current?.frame, this.#spare]) frame?.close();
    this.shown = this.#current = this.#spare = undefined;
    if (halt?.why === 'hung') hangIsOver = new Promise((end) => setTimeout(end, AFTER_HANG_MS));
    this.#endMark?.(!halt);
    this.#endMark = undefined;
    this.halt = halt ?? this.halt;
    this.onChange();
  }

  /** The next run starts with no saved game. The choices of sound and art stay. */
  forget() {
    const kept = Object.entries(this.#memory).filter(([key]) => key.endsWith(':preferences'));
    this.#memory = Object.fromEntries(kept);
    this.halt = undefined;
  }

  #orderOf({ made: { game, tutorial }, language, played, address }: Show): Order {
    if (game) return { game, played, language, memory: this.#memory };
    return { lesson: { texts: {}, pictures: {}, ...tutorial, address }, language };
  }

  #say(line: Omit<Line, 'key' | 'count'>) {
    this.lines = withLine(this.lines, line);
    if (this.#drawTimer) return;
    this.onChange();
    this.#drawTimer = setTimeout(() => {
      this.#drawTimer = undefined;
      this.onChange();
    }, DRAW_EVERY_MS);
  }

  #reveal(frame: Frame, { made }: Show) {
    if (this.shown === frame) return;
    const hadFocus = document.activeElement === this.shown?.element;
    this.shown?.close();
    this.shown = frame;
    frame.reveal();
    if (hadFocus) frame.element.focus();
    clearTimeout(this.#spareTimer);
    if (made.game) this.#spareTimer = setTimeout(() => this.prepare('run-games'), SPARE_AFTER_MS);
    this.onChange();
  }

  #listenerOf(frame: Frame, show: Show): Listener {
    const tooMuch = phrase('too-much');
    return {
      order: () => this.#orderOf(show),
      onMishap: (why) => this.stop({ why }),
      hear: ({ type, level, text, stack, spot }) => {
        if (frame !== this.#current?.frame) return;
        if (type === 'shown') this.#reveal(frame, show);
        else if (type === 'memory') this.#memory = memoryIn(text);
        else if (type === 'endless')
          this.stop({
            why: 'endless',
            place: typeof spot === 'number' ? placeOfSpot(show.made, spot) : undefined,
          });
        else if (type === 'link')
          this.#say({ level: 'warn', wording: phrase('no-links', { link: plain(text, 100) }) });
        else if (type === 'dialog')
          this.#say({ level: 'warn', wording: phrase('no-dialogs', { call: plain(text, 300) }) });
        else if (type === 'too much') this.#say({ level: 'warn', wording: tooMuch });
        else if (type === 'said')
          this.#say({
            level: level === 'error' || level === 'warn' ? level : 'log',
            wording: plain(text),
            place: placeOfStack(show.made, plain(stack, MOST_STACK_LETTERS)),
          });
      },
    };
  }
}
