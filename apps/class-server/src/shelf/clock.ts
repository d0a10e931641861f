import { readdirSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '@manyhands/languages';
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
  tell: { log(message: string): void; writeTime(time: number): string },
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
  async function mend(): Promise<void> {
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
      const problem = `The clock says ${inWords(reading.now)}, which is before the last receipt, of ${inWords(timeOf(newest))}. New packages count as received just after that.`;
      const fix = 'If the clock is wrong, set it. If it is right, correct the later times in received.csv.';
      if (!isToldBehind) tell.log(`${problem} ${fix}`);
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
        tell.log(
          `The clock was ahead. The receipt of ${release.name} ${release.version} said ${was}, and now says ${is}.`,
        );
      }
    } catch (error) {
      if (messageOf(error) !== lastFault)
        tell.log(`Receipts from a wrong clock cannot be corrected yet. ${messageOf(error)}`);
      lastFault = messageOf(error);
    }
    await shelf.rescan();
  }

  return {
    mend,
    /** Call it in the shelf's turn, with the reading from when `what` arrived. */
    async timeFor(reading: Reading, what: string): Promise<number> {
      // The teacher may just have corrected the rows.
      if (latest(stored()) > reading.now + NEAR) await receipts.sync();
      await mend();
      const last = latest(stored());
      const time = Math.max(reading.now, last + 1);
      steadyAt.set(time, reading.steady);
      // The teacher needs the clock's own word to correct the row.
      if (last - reading.now > NEAR)
        tell.log(
          `By the clock ${what} came at ${inWords(reading.now)}, but its receipt says ${inWords(time)}.`,
        );
      return time;
    },
  };
}
