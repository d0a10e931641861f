import type { Target } from '@manyhands/core';
import { ARROWS, buttonsIn, centreOf } from './focus.ts';
import { buttonAt } from './input.ts';
import type { Page } from './page.ts';

/** How far a thumb must be from the middle of a stick in one direction, as a part of its width. */
const STICK_REACH = 0.14;

export type Holds = ReturnType<typeof createHolds>;

/** Knows what holds each control down: keys, fingers, a mouse or gamepads. A control is let go when the last one is. */
export function createHolds(
  page: Page,
  onHold: (target: Target, isDown: boolean) => void,
  signal: AbortSignal,
) {
  const { root } = page;
  const held = new Map<string, Target>();
  /** By pointer: the stick that it is on, or nothing for a plain button. */
  const thumbs = new Map<number, Element | null>();

  function tell(target: Target | undefined, isDown: boolean) {
    if (!target || [...held.values()].some(({ id }) => id === target.id)) return;
    const button = buttonsIn(root).find((one) => one.dataset.target === target.id);
    button?.toggleAttribute('data-down', isDown);
    onHold(target, isDown);
  }

  /** With no target, the holder has let go. */
  function set(holder: string, target?: Target) {
    const before = held.get(holder);
    if (before?.id === target?.id) return;
    held.delete(holder);
    tell(before, false);
    tell(target, true);
    if (target) held.set(holder, target);
  }

  function clear() {
    thumbs.clear();
    for (const holder of held.keys()) set(holder);
  }

  function slide({ pointerId, clientX, clientY }: PointerEvent, stick: Element, isDown = true) {
    const { x, y } = centreOf(stick);
    for (const [key, way] of Object.entries(ARROWS)) {
      const button = stick.querySelector<HTMLElement>(`[data-held=${key.slice(5).toLowerCase()}]`);
      const reach = (clientX - x) * way.x + (clientY - y) * way.y;
      const isPushed = isDown && reach > stick.clientWidth * STICK_REACH;
      set(`${pointerId} ${key}`, isPushed ? page.targetOf(button) : undefined);
    }
  }

  function down(event: PointerEvent) {
    const near = (event.target as Element).closest('[data-stick]');
    // Where there is a mouse, a stick is shown as plain buttons.
    const stick = near && getComputedStyle(near).display === 'grid' ? near : null;
    const target = page.targetOf(buttonAt(event));
    if (event.button || !(stick || target?.release !== undefined)) return;
    thumbs.set(event.pointerId, stick);
    if (stick) slide(event, stick);
    else set(`${event.pointerId}`, target);
  }

  function move(event: PointerEvent) {
    const stick = thumbs.get(event.pointerId);
    if (stick) slide(event, stick);
  }

  function up(event: PointerEvent) {
    const stick = thumbs.get(event.pointerId);
    thumbs.delete(event.pointerId);
    if (stick) slide(event, stick, false);
    else set(`${event.pointerId}`);
  }

  root.addEventListener('pointerdown', down, { signal });
  root.addEventListener('contextmenu', (event) => thumbs.size && event.preventDefault(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
  addEventListener('blur', clear, { signal });
  document.addEventListener('visibilitychange', clear, { signal });
  signal.addEventListener('abort', clear);
  return { set, clear };
}
