import { composeApp, type Look, type Renderer, type Replay, type Seat } from '@manyhands/core';
import { createThinker, type Thinker } from './bots/thinker.ts';
import type { AppConfig, GameEntry } from './config.ts';
import { chosenLanguage, rememberLanguage } from './language.ts';
import { messages } from './messages.ts';
import { asProblem, Problem } from './problem.ts';
import { openReplay, type ReplaySource } from './replay/open.ts';
import { Watching } from './replay/watching.ts';
import { isMatch, type OwnFile, type Plan, type Round, startRound } from './round.ts';
import { fitSetup, OWN_FILE, type Setup, usualLevel } from './setup.ts';
import { openStore, type Preferences, type Store } from './storage.ts';

/** A three-function engine is a few kilobytes. */
const MOST_FILE_BYTES = 1_000_000;

/** All that the page around the board knows and does. The view only draws it. */
export class Shell {
  readonly languages: string[];
  language: string;
  preferences: Preferences;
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
  /** Why the replay that was asked for did not open. */
  refusal?: Problem;
  onChange = () => {};

  readonly #store: Store;
  readonly #thinker: Thinker;
  #round?: Round;
  #ending = new AbortController();

  /** Throws a `MismatchError` if any game's parts do not fit. */
  constructor(
    readonly config: AppConfig,
    private readonly renderer: Renderer,
    private readonly worker?: () => Worker,
  ) {
    for (const { game, presenter } of config.games) {
      for (const warning of composeApp({ game, presenter, renderer, art: config.art }).warnings)
        console.warn(warning);
    }
    this.languages = Object.keys({ ...messages, ...config.messages });
    this.language = chosenLanguage(this.languages);
    this.#thinker = createThinker(config, worker);
    this.#store = openStore(config.name);
    this.preferences = this.#store.preferences();
    this.chooseGame(this.preferences.game);
  }

  get look(): Required<Pick<Look, 'art'>> & Look {
    const { art: chosen, muted, reducedMotion } = this.preferences;
    const art = [...(this.config.art ?? [])].sort(
      (a, b) => Number(b.id === chosen) - Number(a.id === chosen),
    );
    return { renderer: this.renderer, art, language: this.language, muted, reducedMotion };
  }

  get canResume(): boolean {
    return this.phase === 'under way' && !this.problem;
  }

  get draftDiffers(): boolean {
    return JSON.stringify(this.draft) !== JSON.stringify(this.plan.setup) || this.file !== this.plan.file;
  }

  prefer(changes: Preferences) {
    this.preferences = { ...this.preferences, ...changes };
    this.#store.savePreferences(this.preferences);
    this.#round?.setLook(this.look);
    this.watching?.setLook(this.look);
    this.onChange();
  }

  chooseLanguage(language: string) {
    this.language = language;
    rememberLanguage(language);
    this.prefer({});
  }

  chooseGame(id: string | undefined) {
    const entry = this.config.games.find(({ game }) => game.id === id) ?? (this.config.games[0] as GameEntry);
    const { setup, replay } = this.#store.game(entry.game.id);
    // The player's own file is not kept between visits.
    const fileGone = setup?.engine === OWN_FILE && !this.file;
    this.draft = fitSetup(entry, fileGone ? { ...setup, engine: undefined } : { ...setup });
    this.phase = replay ? 'under way' : 'ready';
    this.#open(entry, { replay });
    this.prefer({ game: entry.game.id });
  }

  choose(changes: Partial<Setup>, players?: number) {
    this.draft = fitSetup(this.plan.entry, { ...this.draft, ...changes }, players);
    if (!this.canResume) {
      this.phase = 'ready';
      this.#open(this.plan.entry);
    }
    this.onChange();
  }

  async chooseFile(file: File) {
    if (file.size > MOST_FILE_BYTES)
      return this.#fail(new Problem({ key: 'file too large', params: { name: file.name } }));
    this.file = { name: file.name, code: await file.text() };
    this.choose({ engine: OWN_FILE });
  }

  /** Plays the match that is ready, or else a new one. */
  play() {
    if (this.phase !== 'ready' || this.problem) this.#open(this.plan.entry);
    this.#store.saveGame(this.plan.entry.game.id, { setup: this.draft });
    this.phase = 'under way';
    this.setMenuOpen(false);
  }

  setMenuOpen(open: boolean) {
    this.menuOpen = open;
    // The winners go on cheering behind the menu.
    this.#round?.setPaused(open && this.phase !== 'over');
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

  /** Seats the person there, and bots in the other seats. */
  playOn(entry: GameEntry, replay: Replay, person: Seat) {
    const seats = Array.from({ length: replay.players }, (_, seat) => ({
      name: replay.names?.[seat] ?? '',
      bot: seat === person ? '' : usualLevel(entry),
    }));
    const options = Object.entries(replay.options);
    const [variant] =
      Object.entries(entry.variants ?? {}).find(([, given]) =>
        Object.entries(given).every(([key, value]) =>
          options.some((one) => one[0] === key && one[1] === value),
        ),
      ) ?? [];
    this.draft = fitSetup(entry, { seats, variant, engine: '' });
    this.phase = 'under way';
    this.menuOpen = false;
    this.#open(entry, { replay, fleeting: !!this.#store.game(entry.game.id).replay });
    this.showGames();
  }

  close() {
    this.#ending.abort();
    this.watching?.stop();
    this.#thinker.close();
  }

  #fail(problem: Problem) {
    this.problem = problem;
    this.setMenuOpen(true);
  }

  async #open(entry: GameEntry, past?: Pick<Plan, 'replay' | 'fleeting'>) {
    this.#ending.abort();
    this.#ending = new AbortController();
    const { signal } = this.#ending;
    this.plan = { entry, setup: this.draft, file: this.file, ...past };
    this.problem = this.refusal = undefined;
    this.#round = undefined;
    this.loading = true;

    const round = await startRound(this.plan, {
      store: this.#store,
      worker: this.worker,
      thinker: this.#thinker,
      signal,
      look: () => this.look,
      onProblem: (problem) => signal.aborted || this.#fail(problem),
      onOver: () => {
        this.phase = 'over';
        this.onChange();
      },
    });
    if (signal.aborted) return;
    this.#round = round;
    this.loading = false;
    this.setMenuOpen(this.menuOpen);
  }
}
