import { chosenLanguage, rememberLanguage } from '@manyhands/app-shell/language';
import { ArtError, artMessages } from '@manyhands/art-import';
import {
  type ArtKinds,
  type ArtPack,
  createTranslator,
  findArt,
  type Params,
  type Text,
} from '@manyhands/core';
import type { Classroom } from './classroom.ts';
import type { StudioConfig, StudioGame } from './config.ts';
import { partsOf, pathTo, sampleOf } from './slots.ts';
import { openStorage } from './storage.ts';
import { LANGUAGES, type Word, words } from './words/index.ts';
import { emptyWork, type Kind, keyOf, livePack, type Place, type Work, withPiece } from './work.ts';

const MOST_UNDO = 50;
/** Changes to one control within this time are one step to undo. */
const ONE_STEP_MS = 1500;

/** The page's state. Whatever changes it calls `onChange`. */
export class Studio {
  readonly games: StudioGame[];
  game!: StudioGame;
  place!: Place;
  work = emptyWork;
  pack = livePack(emptyWork);
  past: Work[] = [];
  future: Work[] = [];
  /** It is about the last thing done, so it goes with the next change or choice. */
  notice?: { problem: boolean; lines: readonly Text[] };
  classroom?: Classroom;
  saving: 'saved' | 'saving' | 'unsaved' = 'saved';
  jobs = 0;
  language = chosenLanguage(Object.keys(LANGUAGES));
  translate = createTranslator(this.language, words, artMessages);
  onChange = () => {};

  private readonly storage = openStorage();
  private readonly otherTabs = new BroadcastChannel('manyhands-studio');
  private queue = Promise.resolve();
  private last = { control: '', time: 0 };

  constructor(readonly config: StudioConfig) {
    this.games = config.games.filter(({ presenter }) => presenter.slots?.pictures);
    if (!this.games[0]) throw new TypeError('The studio needs a game whose presenter has slots.');
    this.chooseGame(this.games[0]);
    this.otherTabs.onmessage = () => this.load();
  }

  say = (key: Word, params?: Params): string => this.translate({ key, params });

  get slots() {
    return this.game.presenter.slots ?? {};
  }

  get packs(): ArtPack[] {
    return [this.pack, ...(this.config.art ?? [])];
  }

  /** What the game shows for a place, and whose it is. */
  shownAt<Of extends Kind>(kind: Of, slot: string) {
    return (
      findArt([this.pack], kind, slot) ?? findArt(this.packs, kind, sampleOf(this.slots, { kind, slot }))
    );
  }

  /** A game that the studio has no words for is shown by its slots' own names. */
  nameOf({ kind, slot }: Place): string {
    const part = slot.split('/').at(-1) ?? '';
    const keys = [`${kind === 'pictures' ? '' : 'moment '}${slot}`, `/${part}`];
    const key = keys.find((key) => words.en?.[key]);
    return this.translate(key ? { key } : /^\d+$/.test(part) ? Number(part) : part);
  }

  fullName = (place: Place): string =>
    pathTo(place)
      .map((step) => this.nameOf(step))
      .join(' · ');

  set(changes: Partial<Pick<Studio, 'place' | 'notice' | 'classroom' | 'saving' | 'jobs'>>) {
    Object.assign(this, changes.place && { notice: undefined }, changes);
    this.onChange();
  }

  setLanguage(language: string) {
    this.language = language;
    this.translate = createTranslator(language, words, artMessages);
    rememberLanguage(language);
    this.onChange();
  }

  chooseGame(game: StudioGame, kind: Kind = 'pictures') {
    this.game = game;
    const whole = { kind, slot: game.game.id };
    const parts = partsOf(this.slots, whole);
    // What has variants, such as a castle, is the likeliest first thing to draw.
    this.set({ place: parts.find((part) => partsOf(this.slots, part).length > 0) ?? parts[0] ?? whole });
  }

  async load() {
    const stored = await this.storage.load().catch(() => this.set({ saving: 'unsaved' }));
    if (stored === 'unreadable')
      return this.set({ notice: { problem: true, lines: [{ key: 'unreadable' }] } });
    if (!stored) return;
    Object.assign(this, { work: stored, pack: livePack(stored), past: [], future: [] });
    this.onChange();
  }

  /** `control` names what is being dragged or typed in. */
  change(work: Work, control = '') {
    const time = performance.now();
    if (!control || control !== this.last.control || time - this.last.time > ONE_STEP_MS)
      this.past = [...this.past.slice(1 - MOST_UNDO), this.work];
    this.last = { control, time };
    this.future = [];
    this.show(work);
  }

  /** Changes the settings of the chosen piece. */
  adjust<Of extends Kind>(changes: Partial<ArtKinds[Of]>) {
    const { work, place } = this;
    const art = { ...work[place.kind]?.[place.slot], ...changes } as ArtKinds[Of];
    this.change(withPiece(work, place, art, work.origins[keyOf(place)]), keyOf(place) + Object.keys(changes));
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  private travel(from: Work[], to: Work[]) {
    const work = from.pop();
    if (!work) return;
    to.push(this.work);
    this.last = { control: '', time: 0 };
    this.show(work);
  }

  private show(work: Work) {
    const idle = this.saving !== 'saving';
    // A new pack reopens the match's screen, which a letter typed in the title need not.
    if ((['pictures', 'sounds', 'effects'] as const).some((kind) => work[kind] !== this.work[kind]))
      this.pack = livePack(work);
    this.work = work;
    this.set({ saving: 'saving', notice: undefined });
    if (idle) void this.save();
  }

  private async save() {
    try {
      for (let saved: Work | undefined; saved !== this.work; ) {
        saved = this.work;
        await this.storage.save(saved);
      }
      this.otherTabs.postMessage('saved');
      this.set({ saving: 'saved' });
    } catch {
      this.set({ saving: 'unsaved' });
    }
  }

  /** Runs slow jobs one after another, and tells what each has to say. A job that throws has changed nothing. */
  attempt(job: () => Promise<readonly Text[]>): Promise<void> {
    this.set({ jobs: this.jobs + 1 });
    this.queue = this.queue.then(async () => {
      const notice = await job().then(
        (lines) => (lines.length ? { problem: false, lines } : undefined),
        (error) => {
          if (!(error instanceof ArtError || error instanceof Problem)) console.error(error);
          return { problem: true, lines: remarksOf(error) };
        },
      );
      this.set({ notice, jobs: this.jobs - 1 });
    });
    return this.queue;
  }

  close() {
    this.onChange = () => {};
    this.otherTabs.onmessage = null;
  }
}

/** The artist's to mend, in the studio's own words. */
export class Problem extends Error {
  readonly remarks: Text[];
  constructor(key: Word, params?: Params) {
    super(key);
    this.remarks = [{ key, params }];
  }
}

export const remarksOf = (error: unknown): readonly Text[] =>
  error instanceof ArtError || error instanceof Problem ? error.remarks : [{ key: 'failed' }];
