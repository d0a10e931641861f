import { type Look, type Replay, realClock, type Seat, type Text, type Viewer } from '@manyhands/core';
import { isSealed, type Projector, projectReplay, type Timeline, timelineOf } from '@manyhands/replays';
import type { Thinker } from '../bots/thinker.ts';
import type { AppConfig, GameEntry } from '../config.ts';
import { asProblem, type Problem } from '../problem.ts';
import { Chart } from './chart.ts';

const ACTION_MS = 500;
const FRAME_MS = 16;

interface Host {
  renderer: AppConfig['renderer'];
  look: Look;
  thinker: Thinker;
  onChange(): void;
}

/** A replay being watched: where it stands, everyone's chances, and the bot's advice. */
export class Watching {
  readonly board = document.createElement('div');
  readonly timeline: Timeline;
  readonly chart: Chart;
  /** The match is unfinished and has secrets, so it is shown only as a spectator sees it. */
  readonly sealed: boolean;
  viewer: Viewer = null;
  playing = false;
  speed = 1;
  /** With no `said`, the bot would wait. */
  advice?: 'thinking' | { seat: Seat; said?: Text[] };
  problem?: Problem;

  readonly #projector: Projector;
  #cancelTick?: () => void;
  /** Counts what makes an answer out of date. */
  #moves = 0;

  constructor(
    readonly entry: GameEntry,
    readonly replay: Replay,
    private readonly host: Host,
  ) {
    const { game, presenter } = entry;
    this.timeline = timelineOf(game, replay);
    this.sealed = isSealed(game, replay);
    this.#projector = projectReplay(
      { game, presenter, ...host.look, renderer: host.renderer(this.board) },
      replay,
    );
    this.chart = new Chart(this.timeline, replay, host);
    if (!this.sealed) this.chart.plot(entry).catch((error) => this.#fail(error));
  }

  get position(): number {
    return this.#projector.position();
  }

  /** Who would be advised here, or take over. Nobody at the end of a match, or in a sealed one. */
  get turn() {
    return this.sealed ? undefined : this.timeline.turnAt(this.position, this.viewer);
  }

  seek(position: number) {
    this.setPlaying(false);
    // A single step forward is played, so that it is seen and heard.
    if (position === this.position + this.timeline.stride) this.#projector.playTo(position);
    else this.#projector.seek(position);
    this.#moved();
  }

  setPlaying(playing: boolean) {
    this.#cancelTick?.();
    this.playing = playing;
    this.#projector.setMoving(playing);
    if (playing && this.position === this.timeline.length) this.#projector.seek(0);
    if (playing) this.#tick();
    this.#moved();
  }

  setSpeed(speed: number) {
    this.speed = speed;
    this.host.onChange();
  }

  setViewer(viewer: Viewer) {
    this.viewer = viewer;
    this.#projector.setViewer(viewer);
    this.#moved();
  }

  setLook(look: Look) {
    this.#projector.setLook(look);
  }

  async suggest() {
    this.seek(this.position);
    const { turn } = this;
    if (!turn) return;
    const asked = this.#moves;
    this.advice = 'thinking';
    this.host.onChange();
    try {
      const action = await this.host.thinker.choose(this.entry.game.id, turn);
      if (asked !== this.#moves) return;
      const { seat } = turn;
      this.advice = { seat };
      if (action !== undefined) {
        this.advice.said = this.#projector.preview(seat, action);
      }
      this.host.onChange();
    } catch (error) {
      this.#fail(error);
    }
  }

  stop() {
    this.chart.stop();
    this.#moves++;
    this.#cancelTick?.();
    this.#projector.stop();
  }

  #moved() {
    this.#moves++;
    this.advice = undefined;
    this.host.onChange();
  }

  #fail(error: unknown) {
    this.problem = asProblem(error);
    this.#moved();
  }

  #tick() {
    const { realTime } = this.entry.game;
    const since = realClock.now();
    this.#cancelTick = realClock.after(realTime ? FRAME_MS : ACTION_MS / this.speed, () => {
      this.#projector.playTo(this.position + (realTime ? (realClock.now() - since) * this.speed : 1));
      if (this.position === this.timeline.length) return this.setPlaying(false);
      this.#tick();
      this.host.onChange();
    });
  }
}
