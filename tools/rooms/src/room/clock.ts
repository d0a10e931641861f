import { type Clock, realClock } from '@manyhands/core';

interface Alarm {
  at: number;
  ring: () => void;
  disarm?: () => void;
}

/**
 * A match's time. It moves only between steps, so that an action, its log line and the views that follow
 * are all of one instant, and it does not move at all while it is held.
 */
export class RoomClock implements Clock {
  #time = 0;
  /** The real time that `#time` counts from, or `undefined` while held. */
  #origin?: number;
  readonly #alarms = new Set<Alarm>();

  /** `step` runs each alarm. */
  constructor(private readonly step: (work: () => void) => void) {}

  get held(): boolean {
    return this.#origin === undefined;
  }

  readonly now = (): number => this.#time;

  readonly after = (ms: number, ring: () => void): (() => void) => {
    const alarm: Alarm = { at: this.#time + ms, ring };
    this.#alarms.add(alarm);
    this.#arm(alarm);
    return () => {
      this.#alarms.delete(alarm);
      alarm.disarm?.();
    };
  };

  catchUp(): void {
    if (this.#origin !== undefined) this.#time = realClock.now() - this.#origin;
  }

  hold(held: boolean): void {
    if (held === this.held) return;
    this.#origin = held ? undefined : realClock.now() - this.#time;
    for (const alarm of this.#alarms) this.#arm(alarm);
  }

  clear(): void {
    this.hold(true);
    this.#alarms.clear();
  }

  #arm(alarm: Alarm) {
    alarm.disarm?.();
    if (this.#origin === undefined) return;
    alarm.disarm = realClock.after(this.#origin + alarm.at - realClock.now(), () => {
      this.#alarms.delete(alarm);
      this.step(alarm.ring);
    });
  }
}
