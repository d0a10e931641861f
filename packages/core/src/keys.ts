import type { PadButton, Target } from './controls.ts';

/** Every key that a target can have. Letter case does not matter. */
export const KEYS: readonly string[] = /* @__PURE__ */ [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Space',
].concat(/* @__PURE__ */ 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'.split(''));

const PADS: Readonly<Record<string, PadButton>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Space: 'a',
  W: 'up',
  S: 'down',
  A: 'left',
  D: 'right',
};

/** A target's keys, spelt as in `KEYS`. One that cannot work is left out. */
export const keysOf = ({ key, otherKey }: Pick<Target, 'key' | 'otherKey'>): string[] =>
  [key, otherKey].flatMap(
    (given) => (given && KEYS.find((known) => known.toLowerCase() === `${given}`.toLowerCase())) || [],
  );

/** The gamepad's button for a target. A letter means a direction only on a held control. */
export const padOf = (target: Target): PadButton | undefined =>
  target.pad ??
  keysOf(target)
    .filter((key) => key.length > 1 || target.release !== undefined)
    .map((key) => PADS[key])
    .find(Boolean);
