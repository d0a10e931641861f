import { composeApp, type Renderer, type Replay, type Seat } from '@manyhands/core';
import type { Owner } from '@manyhands/page-kit/account';
import { withFreshLuck } from '@manyhands/replays';
import { createThinker, type Thinker } from './bots/thinker.ts';
import type { AppConfig, GameEntry } from './config.ts';
import { type ParkedRound, ParkedRounds } from './parked.ts';
import { asProblem, Problem } from './problem.ts';
import { openReplay, type ReplaySource } from './replay/open.ts';
import { Watching } from './replay/watching.ts';
import { isMatch, type OwnFile, type Plan, type Round, startRound } from './round.ts';
import type { Saves, Slot } from './saves.ts';
import { Settings } from './settings.ts';
import { fitSetup, OWN_FILE, type SeatSetup, type Setup, setupToPlayOn } from './setup.ts';

/** A three-function engine is a few kilobytes. */
const MOST_FILE_BYTES = 1_000_000;

/** All that the page around the board knows and does. The view only draws it. */
export class Shell extends Settings {
  plan!: Plan;
  /** The menu's choices. Until the match is under way, the plan follows them. */
  draft!: Setup;
  file?: OwnFile;
  phase: 'ready' | 'under way' | 'over' = 'ready';
  loading = false;
  menuOpen = true;
  problem?: Problem;
  /** A replay on the screen. The match waits behind it. */
  watching?: Watching;
  /** The menu asks for a replay's file, in place of offering the games. */
  wantsReplay = false;
  /** Why the file that was asked for did not open. */
  refusal?: Problem;
  /** What is done if the player agrees to erase an unfinished game. */
  asking?: () => void;
  /** Another tab has gone on with this match. */
  overtaken = false;
  onChange = () => {};

  readonly #saves: Saves;
  readonly #thinker: Thinker;
  #round?: Round;
  /** Seats that a two-player engine had no room for. They come back with the game's own rules. */
  #unseated: SeatSetup[] = [];
  readonly #parked = new ParkedRounds();
  #ending = new AbortController();

  /** Throws a `MismatchError` if any game's parts do not fit. */
  constructor(
    config: AppConfig,
    renderer: Renderer,
    owner: Owner,
    saves: Saves,
    private readonly worker?: () => Worker,
  ) {
    super(config, renderer, owner);
    for (const { game, presenter } of config.games) {
      for (const warning of composeApp({ game, presenter, renderer, art: config.art }).warnings)
        console.warn(warning);
    }
    this.#thinker = createThinker(config, worker);
    this.#saves = saves;
    this.chooseGame(this.preferences.game);
  }

  get canResume(): boolean {
    // A three-function engine that has failed has no replay to go on from.
    const isLost = this.problem && (this.plan.setup.engine || this.problem.text.key === 'unreadable');
    return this.phase === 'under way' && !isLost;
  }

  /** Every person has fallen, and the bots fight on. */
  get isOut(): boolean {
    return !!this.#round?.isOut();
  }

  get hasResult(): boolean {
    return this.phase === 'over' && !this.problem;
  }

  get hasUnsaved(): boolean {
    return this.#saves.hasUnsaved;
  }

  get draftDiffers(): boolean {
    return JSON.stringify(this.draft) !== JSON.stringify(this.plan.setup) || this.file !== this.plan.file;
  }

  /** Opens the match that was open last, or else the game's unfinished one. */
  chooseGame(id: string | undefined) {
    const entry = this.config.games.find(({ game }) => game.id === id) ?? (this.config.games[0] as GameEntry);
    const parked = this.#parked.take(entry);
    if (parked) return this.#unpark(parked);
    const [usual, second] = this.#saves.of(entry.game.id);
    const wasSecond = this.preferences.second && this.preferences.game === entry.game.id;
    this.#load(entry, wasSecond || (second.isTaken && !usual.isTaken) ? second : usual);
  }

  /** The game's other slot, if an unfinished match waits there. */
  get otherSlot(): Slot | undefined {
    const { entry, slot } = this.plan;
    return this.#saves.of(entry.game.id).find((other) => other !== slot && other.isTaken);
  }

  openOtherSlot() {
    this.#load(this.plan.entry, this.otherSlot ?? this.plan.slot);
  }

  choose(changes: Partial<Setup>, players?: number) {
    const seats = [...this.draft.seats, ...this.#unseated];
    this.draft = fitSetup(this.plan.entry, { ...this.draft, seats, ...changes }, players);
    if (changes.engine !== undefined) this.#unseated = seats.slice(this.draft.seats.length);
    if (!this.canResume) {
      this.phase = 'ready';
      this.#open(this.plan.entry, this.plan.slot);
    }
    this.onChange();
  }

  async chooseFile(file: File) {
    if (file.size > MOST_FILE_BYTES) {
      this.refusal = new Problem({ key: 'file too large', params: { name: file.name } });
      return this.onChange();
    }
    this.file = { name: file.name, code: await file.text() };
    this.choose({ engine: OWN_FILE });
  }

  /** Plays the match that is ready, or else a new one. */
  play() {
    const { entry, slot } = this.plan;
    this.#askIfTaken(slot, false, () => {
      if (this.phase !== 'ready' || this.problem) this.#open(entry, slot);
      slot.save({ setup: this.draft });
      this.phase = 'under way';
      this.setMenuOpen(false);
    });
  }

  answer(erase: boolean) {
    const { asking } = this;
    this.asking = undefined;
    if (erase) asking?.();
    else if (this.plan.slot.isOvertaken) this.#load(this.plan.entry, this.plan.slot);
    this.onChange();
  }

  /** Goes on with the match: after a pause, after a problem, or from where another tab left it. */
  resume() {
    const { entry, slot, setup, replay } = this.plan;
    if (slot.isOvertaken && !entry.game.realTime) this.#load(entry, slot);
    else if (this.problem) {
      this.draft = setup;
      this.#open(entry, slot, this.replay ?? replay);
    }
    this.setMenuOpen(false);
  }

  /** Pauses this tab's match if another tab has gone on with it. Nothing more is saved from here until it resumes. */
  noticeOtherTabs() {
    const { entry, slot } = this.plan;
    if (this.phase !== 'under way' || entry.game.realTime || !slot.isOvertaken) return this.onChange();
    this.overtaken = true;
    this.setMenuOpen(true);
  }

  /** Who must take the screen before the board is shown. */
  get awaited(): Seat | undefined {
    return this.#round?.handOver?.awaited;
  }

  takeScreen() {
    this.#round?.handOver?.take();
    this.setMenuOpen(false);
  }

  setMenuOpen(open: boolean) {
    this.menuOpen = open;
    if (!open) this.refusal = undefined;
    // The winners go on cheering behind the menu.
    this.#round?.setPaused((open && this.phase !== 'over') || this.awaited !== undefined);
    this.onChange();
  }

  /** The match so far, with its players' names. A three-function engine owns its time, so it has none. */
  get replay(): Replay | undefined {
    const table = this.#round?.table;
    if (!table || !isMatch(table) || this.phase === 'ready') return undefined;
    return { ...table.replay(), names: this.plan.setup.seats.map(({ name }) => name.trim()) };
  }

  async watch(source: ReplaySource) {
    try {
      const { entry, replay } = await openReplay(source, this.config.games);
      this.stopWatching();
      const { renderer } = this.config;
      const onChange = () => this.onChange();
      this.watching = new Watching(entry, replay, {
        renderer,
        look: this.look,
        thinker: this.#thinker,
        onChange,
      });
    } catch (error) {
      this.stopWatching();
      this.refusal = asProblem(error);
    }
    this.setMenuOpen(true);
  }

  stopWatching() {
    this.watching?.stop();
    this.watching = this.refusal = undefined;
    this.onChange();
  }

  showGames() {
    this.wantsReplay = false;
    this.stopWatching();
  }

  /** The new match goes to a free slot. Its luck is new, since the replay tells the old luck to come. */
  playOn(entry: GameEntry, past: Replay, person: Seat) {
    const slots = this.#saves.of(entry.game.id);
    const slot = slots.find(({ isTaken }) => !isTaken) ?? slots[1];
    const isPaused = this.#parked.has(entry) || (entry === this.plan.entry && this.#isUnsaved);
    this.#askIfTaken(slot, isPaused, () => {
      this.#parked.take(entry)?.ending.abort();
      const replay = withFreshLuck(entry.game, past);
      this.#leaveFor(entry);
      this.draft = setupToPlayOn(entry, replay, person);
      slot.save({ setup: this.draft, replay: entry.game.realTime ? undefined : replay });
      this.phase = 'under way';
      this.menuOpen = false;
      this.#open(entry, slot, replay);
      this.showGames();
    });
  }

  close() {
    this.onChange = () => {};
    this.#ending.abort();
    this.#parked.end();
    this.watching?.stop();
    this.#thinker.close();
  }

  protected showLook() {
    this.#round?.setLook(this.look);
    this.watching?.setLook(this.look);
    this.onChange();
  }

  #fail(problem: Problem) {
    this.problem = problem;
    this.setMenuOpen(true);
  }

  #askIfTaken(slot: Slot, isPaused: boolean, start: () => void) {
    this.asking = () => {
      slot.open();
      start();
    };
    if (slot.isTaken || isPaused) this.onChange();
    else this.answer(true);
  }

  get #isUnsaved(): boolean {
    return this.canResume && !!this.plan.entry.game.realTime;
  }

  #leaveFor(entry: GameEntry) {
    this.#unseated = [];
    if (!this.#round || entry === this.plan.entry || !this.#isUnsaved) return;
    this.#parked.put({ plan: this.plan, round: this.#round, ending: this.#ending });
    this.#round = undefined;
    this.#ending = new AbortController();
  }

  #unpark({ plan, round, ending }: ParkedRound) {
    this.#leaveFor(plan.entry);
    this.#begin(plan, ending);
    this.draft = plan.setup;
    this.phase = 'under way';
    round.setLook(this.look);
    this.#seat(round);
  }

  #load(entry: GameEntry, slot: Slot) {
    this.#leaveFor(entry);
    const { setup, replay, finished, result } = slot.open();
    const past = (replay ?? finished) as Partial<Replay> | undefined;
    // The player's own file is not kept between visits.
    const fileGone = setup?.engine === OWN_FILE && !this.file;
    this.draft = fitSetup(entry, fileGone ? { ...setup, engine: undefined } : { ...setup }, past?.players);
    this.phase = replay ? 'under way' : finished || result ? 'over' : 'ready';
    this.#open(entry, slot, past, result);
    this.onChange();
  }

  #begin(plan: Plan, ending: AbortController) {
    this.#ending.abort();
    this.#ending = ending;
    this.plan = plan;
    const { id } = plan.entry.game;
    this.remember({ game: id, second: plan.slot === this.#saves.of(id)[1] });
    this.overtaken = false;
    this.problem = this.refusal = undefined;
    this.#round = undefined;
    this.loading = true;
  }

  #seat(round: Round | undefined) {
    this.#round = round;
    this.loading = false;
    this.setMenuOpen(this.menuOpen);
  }

  async #open(entry: GameEntry, slot: Slot, replay?: unknown, result?: Plan['result']) {
    const plan = { entry, setup: this.draft, file: this.file, slot, replay, result };
    this.#begin(plan, new AbortController());
    const { signal } = this.#ending;
    const round = await startRound(plan, {
      worker: this.worker,
      thinker: this.#thinker,
      signal,
      look: () => this.look,
      onProblem: (problem) => {
        if (signal.aborted) return;
        if (plan === this.plan) this.#fail(problem);
        else this.#parked.take(entry)?.ending.abort();
      },
      onOut: () => this.onChange(),
      onSave: (current) => {
        if (!current) this.noticeOtherTabs();
        else if (this.awaited === undefined) this.onChange();
        else this.setMenuOpen(this.menuOpen);
      },
      onOver: () => {
        this.phase = 'over';
        this.onChange();
      },
    });
    if (!signal.aborted) this.#seat(round);
  }
}
