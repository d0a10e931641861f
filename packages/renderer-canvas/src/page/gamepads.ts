import { type PadButton, padOf } from '@manyhands/core';
import type { Holds } from './holds.ts';
import type { OnPress } from './input.ts';
import { isCovered } from './keys.ts';
import type { Page } from './page.ts';

const POLL_MS = 16;
/** A stick at rest is rarely quite at its middle. */
const DEAD_ZONE = 0.4;

/** The standard layout: a button's number, and for a direction the left stick's axis and sign. */
const LAYOUT: Record<PadButton, [button: number, axis?: number, sign?: number]> = {
  a: [0],
  b: [1],
  x: [2],
  y: [3],
  up: [12, 1, -1],
  down: [13, 1, 1],
  left: [14, 0, -1],
  right: [15, 0, 1],
};

/** The first gamepad plays the first seat that has controls on the screen, the second the next, and so on. */
export function listenToGamepads(page: Page, holds: Holds, onPress: OnPress, signal: AbortSignal) {
  let pushed = new Set<string>();
  let polling = 0;

  function connected(): Gamepad[] {
    try {
      return navigator.getGamepads().filter((pad) => !!pad);
    } catch {
      // Firefox has them only over HTTPS, and a frame may be refused them.
      return [];
    }
  }

  function poll() {
    const before = pushed;
    const pads = connected();
    const targets = [...page.targets().values()].filter(padOf);
    const seats = [...new Set(targets.flatMap(({ move }) => move?.seat ?? []))];
    const isPlaying = document.hasFocus() && !isCovered(page.root);
    pushed = new Set();
    for (const [index, { buttons, axes }] of (isPlaying ? pads : []).entries()) {
      const seat = seats[index % seats.length];
      for (const [name, [button, axis = -1, sign = 0]] of Object.entries(LAYOUT)) {
        if (!buttons[button]?.pressed && !((axes[axis] ?? 0) * sign > DEAD_ZONE)) continue;
        const holder = `pad ${index} ${name}`;
        const target = targets.find((one) => padOf(one) === name && (one.move?.seat ?? seat) === seat);
        pushed.add(holder);
        if (target?.release !== undefined) holds.set(holder, target);
        else if (target && !before.has(holder)) onPress(target);
      }
    }
    for (const holder of before) if (!pushed.has(holder)) holds.set(holder);
    if (pads.length && !signal.aborted) polling = setTimeout(poll, POLL_MS);
  }

  function start() {
    if (!connected().length) return;
    clearTimeout(polling);
    polling = setTimeout(poll);
  }

  addEventListener('gamepadconnected', start, { signal });
  signal.addEventListener('abort', () => clearTimeout(polling));
  start();
}
