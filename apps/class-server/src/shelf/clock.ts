import { readdirSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { messageOf, type Wording } from '@manyhands/languages';
import { reasonOf } from '../errors.ts';
import { phrase } from '../phrase.ts';
import type { Receipts } from './receipts.ts';
import type { Shelf, Stored } from './shelf.ts';

const MINUTE = 60_000;
/** A clock that is this near to where it stood is taken to be back there. */
const NEAR = 5 * MINUTE;
/** Receipts that lie this far ahead, with none nearer, were not made by a right clock. */
const FAR = 25 * 24 * 60 * MINUTE;

/** The clock, and the time since the computer started, which goes on in sleep and which nobody can set. */
export const readClock = () => ({ now: Date.now(), steady: Math.round(uptime() * 1000) });
export type Reading = ReturnType<typeof readClock>;

/** When the teacher last saved the course or the roster. A clock that says it is earlier than that is wrong. */
const lastSetUp = (folder: string) =>
  Math.max(
    ...readdirSync(folder)
      .filter((name) => /^(course|roster)\.\w+$/i.test(name))
      .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0),
  );

/**
 * Gives times of receipt that never run backwards. While the clock is behind the last receipt, each new one is a
 * millisecond after the last. That would make a whole class late after a clock that had been wrongly far ahead, so
 * receipts that plainly came from such a clock are moved back first, in their order.
 */
export function createReceiptClock(
  folder: string,
  shelf: Shelf,
  receipts: Receipts,
  tell: { log(message: Wording): void; writeTime(time: number): string },
) {
  const start = readClock();
  /** For each time that was given since the start. */
  const steadyAt = new Map<number, number>();
  const inWords = (time: number) => tell.writeTime(time - (time % 1000));
  /** The teacher corrects a receipt in received.csv. */
  const timeOf = ({ name, version, time }: Stored) => Math.min(time, receipts.timeOf(name, version) ?? time);
  const stored = () => [...shelf.published(), ...shelf.withdrawn()];
  const latest = (releases: Stored[]) =>
    releases.reduce((last, release) => Math.max(last, timeOf(release)), 0);
  let lastFault = '';
  let isToldBehind = false;

  /** The right times of the receipts that lie ahead, if the clock is to be believed rather than they. */
  function rightTimes(ahead: Stored[], { now, steady }: Reading): number[] | undefined {
    const steadies = ahead.map(({ time }) => steadyAt.get(time) ?? Number.NaN);
    const isBack = Math.abs(now - steady - (start.now - start.steady)) < NEAR;
    if (isBack && !steadies.some(Number.isNaN)) return steadies.map((then) => now - (steady - then));
    const isFar = ahead.every((release) => timeOf(release) - now > FAR);
    return isFar && now >= lastSetUp(folder) ? ahead.map(() => now) : undefined;
  }

  /** Otherwise a name from a wrong clock would keep its version the latest, or bring back its row. */
  async function followTeacher({ now }: Reading): Promise<void> {
    const corrected = stored().filter((release) => release.time > now + NEAR && timeOf(release) <= now);
    for (const release of corrected) await shelf.redate(release, timeOf(release)).catch(() => {});
    if (corrected.length > 0) await shelf.rescan();
  }

  /** Call it in the shelf's turn. */
  async function correct(): Promise<void> {
    const reading = readClock();
    await followTeacher(reading);
    const ahead = stored()
      .filter((release) => timeOf(release) > reading.now + NEAR)
      .sort((a, b) => timeOf(a) - timeOf(b));
    const newest = ahead.at(-1);
    isToldBehind &&= !!newest;
    if (!newest) return;
    const times = rightTimes(ahead, reading);
    if (!times) {
      const problem = phrase('log.clock-behind', {
        now: inWords(reading.now),
        newest: inWords(timeOf(newest)),
      });
      const fix = phrase('log.set-clock');
      if (!isToldBehind) tell.log([problem, ' ', fix]);
      isToldBehind = true;
      return;
    }
    let last = latest(stored().filter((release) => !ahead.includes(release)));
    const changes = ahead.map((release, index) => {
      last = Math.max(last + 1, Math.min(times[index] ?? 0, reading.now - ahead.length + index));
      return { release, time: last };
    });
    try {
      await receipts.correct(
        changes.map(({ release: { name, version, time: from }, time }) => ({
          package: name,
          version,
          from,
          time,
        })),
      );
      for (const { release, time } of changes) {
        await shelf.redate(release, time);
        const [was, is] = [inWords(release.time), inWords(time)];
        tell.log(phrase('log.clock-was-ahead', { name: release.name, version: release.version, was, is }));
      }
    } catch (error) {
      if (messageOf(error) !== lastFault) tell.log(phrase('log.not-corrected', { reason: reasonOf(error) }));
      lastFault = messageOf(error);
    }
    await shelf.rescan();
  }

  return {
    correct,
    /** Call it in the shelf's turn, with the reading from when `what` arrived. */
    async timeFor(reading: Reading, what: Wording): Promise<number> {
      // The teacher may just have corrected the rows.
      if (latest(stored()) > reading.now + NEAR) await receipts.sync();
      await correct();
      const last = latest(stored());
      const time = Math.max(reading.now, last + 1);
      steadyAt.set(time, reading.steady);
      // The teacher needs the clock's own word to correct the row.
      if (last - reading.now > NEAR)
        tell.log(phrase('log.clock-differs', { what, now: inWords(reading.now), time: inWords(time) }));
      return time;
    },
  };
}
