import { artMessages } from '@manyhands/art-import';
import {
  type ArtKinds,
  type ArtPack,
  createTranslator,
  findArt,
  type Params,
  type Text,
} from '@manyhands/core';
import { chosenLanguage, rememberLanguage } from '@manyhands/page-kit';
import type { Owner } from '@manyhands/page-kit/account';
import { openClassStorage } from './class-storage.ts';
import type { Classroom, OwnPackage } from './classroom.ts';
import type { LoadedConfig, StudioGame } from './config.ts';
import type { Desk } from './desk.ts';
import { messages } from './messages/index.ts';
import { remarksOf } from './problem.ts';
import { partsOf, pathTo, sampleOf } from './slots.ts';
import { type Kept, openStorage, type Storage } from './storage.ts';
import type { Ledger } from './versions.ts';
import type { Word } from './words.ts';
import { type Kind, keyOf, livePack, newWork, type Place, type Work, withPiece } from './work.ts';

const MOST_UNDO = 50;
/** Changes to one control within this time are one step to undo. */
const ONE_STEP_MS = 1500;

type Shown = 'place' | 'notice' | 'dialog' | 'saving' | 'jobs' | 'classroom' | 'own' | 'unclaimed';

const hasPictures = ({ presenter }: StudioGame) => !!presenter.slots?.pictures;

const emptyDesk = (): Desk => ({ work: newWork(), others: [] });

/** The page's state. Whatever changes it calls `onChange`. */
export class Studio {
  games: StudioGame[];
  game!: StudioGame;
  place!: Place;
  desk = emptyDesk();
  ledger: Ledger = {};
  pack = livePack(this.work);
  past: Desk[] = [];
  future: Desk[] = [];
  /** It is about the last thing done, so it goes with the next change or choice. */
  notice?: { problem: boolean; lines: readonly Text[] };
  dialog?: 'packs' | 'publish' | 'crop';
  /** It is there on a class's page. */
  classroom?: Classroom;
  /** What the team had published when the class was last asked. */
  own: readonly OwnPackage[] = [];
  /** Work from before there were accounts, which may be this artist's. */
  unclaimed?: Kept;
  /** Settles when the latest change is saved, or could not be. */
  saved = Promise.resolve();
  saving: 'saved' | 'saving' | 'unsaved' = 'saved';
  jobs = 0;
  language = chosenLanguage();
  translate = createTranslator(this.language, messages, artMessages);
  onChange = () => {};

  private readonly storage: Storage;
  private readonly otherTabs?: BroadcastChannel;
  private queue: Promise<unknown> = Promise.resolve();
  private last = { control: '', time: 0 };

  constructor(
    readonly config: LoadedConfig,
    closed: AbortSignal,
    readonly api?: URL,
    readonly account?: Owner['account'],
  ) {
    this.games = config.games.filter(hasPictures);
    if (!this.games[0]) throw new TypeError('The studio needs a game whose presenter has slots.');
    this.chooseGame(this.games[0]);
    this.storage = account ? openClassStorage(account.locker, closed) : openStorage();
    this.otherTabs = account ? undefined : new BroadcastChannel('manyhands-studio');
    this.otherTabs?.addEventListener('message', () => this.load(), { signal: closed });
    account?.locker.watch(() => this.catchUp(), closed);
  }

  get work(): Work {
    return this.desk.work;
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

  /** The first of these keys that a game has words for, in the artist's language. */
  slotWord(keys: readonly string[]): string | undefined {
    const books = this.config.games.map(({ slotWords }) => slotWords);
    const key = keys.find((key) => [messages, ...books].some((book) => book?.en && key in book.en));
    return key && createTranslator(this.language, ...books, messages)({ key });
  }

  /** What a classmate wrote for the artist. The kit's games have hints in every language. */
  noteOn({ kind, slot }: Place): string | undefined {
    const note = this.game.slotWords ? undefined : this.slots[kind]?.[slot];
    return note && createTranslator(this.language, this.game.presenter.messages)(note);
  }

  /** A game that the studio has no words for is shown by its slots' own names. */
  nameOf({ kind, slot }: Place): string {
    const part = slot.split('/').at(-1) ?? '';
    const keys = [`${kind === 'pictures' ? '' : 'moment '}${slot}`, `/${part}`];
    return this.slotWord(keys) ?? this.translate(/^\d+$/.test(part) ? Number(part) : part);
  }

  fullName = (place: Place): string =>
    pathTo(place)
      .map((step) => this.nameOf(step))
      .join(' · ');

  set(changes: Partial<Pick<Studio, Shown>>) {
    Object.assign(this, changes.place && { notice: undefined }, changes);
    this.onChange();
  }

  setLanguage(language: string) {
    this.language = language;
    this.translate = createTranslator(language, messages, artMessages);
    rememberLanguage(language);
    this.onChange();
  }

  /** Adds the class's games, and goes to the one that is wanted. */
  offer(more: readonly StudioGame[], wanted?: string) {
    this.games = [...this.config.games, ...more].filter(hasPictures);
    const game = this.games.find(({ key }) => key === wanted) ?? this.games.find(({ id }) => id === wanted);
    if (game) this.chooseGame(game);
  }

  chooseGame(game: StudioGame, kind: Kind = 'pictures') {
    this.game = game;
    const whole = { kind, slot: game.id };
    const parts = partsOf(this.slots, whole);
    // What has variants, such as a castle, is the likeliest first thing to draw.
    this.set({ place: parts.find((part) => partsOf(this.slots, part).length > 0) ?? parts[0] ?? whole });
  }

  /** On a class's page it throws if the server does not answer. */
  async load() {
    const { desk } = this;
    // What the artist has changed meanwhile is saved first.
    const isWanted = () => desk === this.desk && this.saving !== 'saving';
    const { kept, unreadable } = await this.storage.load(isWanted).catch((error) => {
      if (this.account) throw error;
      this.saving = 'unsaved';
      return { kept: undefined, unreadable: false };
    });
    if (kept && isWanted())
      Object.assign(this, kept, { pack: livePack(kept.desk.work), past: [], future: [] });
    this.set(unreadable ? { notice: { problem: true, lines: [{ key: 'unreadable' }] } } : {});
  }

  /** Shows what another tab or computer has saved. If that fails, the server's return brings it here again. */
  private catchUp() {
    const isDue = () => this.classroom && this.saving === 'saved' && this.storage.hasNews?.();
    if (isDue()) this.inTurn(async () => isDue() && this.load()).catch(() => {});
    this.onChange();
  }

  forgetSteps() {
    Object.assign(this, { past: [], future: [] });
  }

  /** Changes the open pack. `control` names what is being dragged or typed in. */
  change(work: Work, control = '') {
    this.setDesk({ ...this.desk, work }, control);
  }

  setDesk(desk: Desk, control = '') {
    const time = performance.now();
    if (!control || control !== this.last.control || time - this.last.time > ONE_STEP_MS)
      this.past = [...this.past.slice(1 - MOST_UNDO), this.desk];
    this.last = { control, time };
    this.future = [];
    this.show(desk);
  }

  /** Notes that a pack was handed in. That has happened, so no undo takes it back. */
  record(facts: Partial<Work>, given: Ledger, { id } = this.work) {
    const noted = (work: Work) => (work.id === id ? { ...work, ...facts } : work);
    const note = ({ work, others }: Desk) => ({ work: noted(work), others: others.map(noted) });
    this.ledger = { ...this.ledger, ...given };
    Object.assign(this, { past: this.past.map(note), future: this.future.map(note) });
    this.show(note(this.desk));
  }

  /** Changes the settings of the chosen piece. */
  adjust<Of extends Kind>(changes: Partial<ArtKinds[Of]>) {
    const { work, place } = this;
    const art = { ...work[place.kind]?.[place.slot], ...changes } as ArtKinds[Of];
    this.change(withPiece(work, place, art, work.origins[keyOf(place)]), keyOf(place) + Object.keys(changes));
  }

  undo = () => this.travel(this.past, this.future);
  redo = () => this.travel(this.future, this.past);

  private travel(from: Desk[], to: Desk[]) {
    const desk = from.pop();
    if (!desk) return;
    to.push(this.desk);
    this.last = { control: '', time: 0 };
    this.show(desk);
  }

  private show(desk: Desk) {
    const idle = this.saving !== 'saving';
    // A new pack reopens the match's screen, which a letter typed in the title need not.
    if ((['pictures', 'sounds', 'effects'] as const).some((kind) => desk.work[kind] !== this.work[kind]))
      this.pack = livePack(desk.work);
    this.desk = desk;
    this.set({ saving: 'saving', notice: undefined });
    if (idle) this.saved = this.save();
  }

  private async save() {
    try {
      for (let desk: Desk | undefined; desk !== this.desk; ) {
        desk = this.desk;
        await this.storage.save({ desk, ledger: this.ledger });
      }
      this.otherTabs?.postMessage({});
      this.saving = 'saved';
      this.catchUp();
    } catch {
      this.set({ saving: 'unsaved' });
    }
  }

  /** Runs slow jobs one after another, so that none ends in another pack than it began in. */
  inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Runs a job in its turn, and tells what it has to say. A job that throws has changed nothing. */
  attempt(job: () => Promise<readonly Text[]>): Promise<void> {
    this.set({ jobs: this.jobs + 1 });
    return this.inTurn(async () => {
      const notice = await job().then(
        (lines) => (lines.length ? { problem: false, lines } : undefined),
        (error) => ({ problem: true, lines: remarksOf(error) }),
      );
      this.set({ notice, jobs: this.jobs - 1 });
    });
  }
}
