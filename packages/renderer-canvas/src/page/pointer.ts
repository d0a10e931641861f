import type { BoardTarget, Display, Point } from '@manyhands/core';
import { setStyle } from './dom.ts';
import { ARROWS, buttonsIn, centreOf, cheapest } from './focus.ts';
import { buttonAt, gapTo, type OnPress, REACH } from './input.ts';
import type { Page } from './page.ts';

/** A room takes 50 messages a second, and keys need some of them. */
const FOLLOW_MS = 50;
/** An arrow moves the pointer by this part of its target. */
const KEY_STEP = 1 / 40;
/** A press that moves less than this, in CSS pixels, is no drag. */
const LEAST_DRAG = 8;

/** Follows the pointer over the board, and drags. */
export function watchPointer(page: Page, onPress: OnPress, onChange: () => void, signal: AbortSignal) {
  const { root, board } = page;
  let place: Point | undefined;
  let following: { button: HTMLElement; sent?: Point; timer: number } | undefined;
  let grip: (Point & { id: string; pointerId: number }) | undefined;
  let drag: Display['drag'];
  let hasDragged = false;

  /** Sends the first place at once, and then the latest one after each rest. */
  function follow() {
    const target = page.targetOf(following?.button);
    if (!target || following?.sent === place) following = undefined;
    if (!following || !target) return;
    following.sent = place;
    following.timer = setTimeout(follow, FOLLOW_MS);
    onPress(target);
  }

  function point(button: HTMLElement, at: Point) {
    place = at;
    onChange();
    if (following || button.dataset.pointer !== 'follow') return;
    following = { button, timer: 0 };
    follow();
  }

  function hover(event: PointerEvent) {
    const button = buttonAt(event);
    if (!button?.dataset.pointer) return;
    const { left, top } = board.getBoundingClientRect();
    point(button, { x: (event.clientX - left) * page.unit(), y: (event.clientY - top) * page.unit() });
  }

  function nudge(event: KeyboardEvent) {
    const [way, button] = [ARROWS[event.key], buttonAt(event)];
    const { area, pointer } = (page.targetOf(button) ?? {}) as BoardTarget;
    if (!way || !button || !pointer) return;
    if (!event.shiftKey && root.querySelector(`[aria-keyshortcuts~=${event.key}]`)) return;
    event.preventDefault();
    // A target may reach past the board, as one does that covers a whole world.
    const seen = board.getBoundingClientRect();
    const moved = (side: 'x' | 'y', length: number, shown: number) => {
      const [least, most] = [
        Math.max(area[side] - length / 2, 0),
        Math.min(area[side] + length / 2, shown * page.unit()),
      ];
      const at = (place?.[side] ?? (least + most) / 2) + way[side] * KEY_STEP * (most - least);
      return Math.max(least, Math.min(at, most));
    };
    const [x, y] = [moved('x', area.width, seen.width), moved('y', area.height, seen.height)];
    setStyle(button, '--_left', `${50 + ((x - area.x) / area.width) * 100}%`);
    setStyle(button, '--_top', `${50 + ((y - area.y) / area.height) * 100}%`);
    point(button, { x, y });
  }

  const gripped = () => page.targets().get(grip?.id as string);
  const places = () => buttonsIn(root).filter(({ dataset }) => gripped()?.drops?.[dataset.target as string]);

  function grab(event: PointerEvent) {
    const button = buttonAt(event);
    hasDragged = false;
    if (grip || event.button || !button?.matches('[data-drags]:not([aria-disabled])')) return;
    grip = {
      id: button.dataset.target as string,
      pointerId: event.pointerId,
      x: event.clientX,
      y: event.clientY,
    };
  }

  function carry(event: PointerEvent) {
    if (grip?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    if (!drag && Math.hypot(x, y) < LEAST_DRAG) return;
    drag = { id: grip.id, x: x * page.unit(), y: y * page.unit() };
    hasDragged = true;
    root.toggleAttribute('data-dragging', true);
    for (const button of places()) button.toggleAttribute('data-drop', true);
    onChange();
  }

  function letGo() {
    for (const button of buttonsIn(root)) button.removeAttribute('data-drop');
    root.removeAttribute('data-dragging');
    if (drag) onChange();
    grip = drag = undefined;
  }

  function drop(event: PointerEvent) {
    if (grip?.pointerId !== event.pointerId) return;
    const source = drag && event.type === 'pointerup' ? gripped() : undefined;
    const onto = cheapest(places(), (button) => {
      const { x, y } = centreOf(button);
      return gapTo(button, event) > REACH ? Infinity : Math.hypot(x - event.clientX, y - event.clientY);
    });
    letGo();
    if (source && onto)
      onPress({ id: source.id, label: source.label, ...source.drops?.[onto.dataset.target as string] });
  }

  root.addEventListener('pointerdown', grab, { signal });
  board.addEventListener('pointerdown', hover, { signal });
  board.addEventListener('pointermove', hover, { signal });
  board.addEventListener('keydown', nudge, { signal });
  addEventListener('pointermove', carry, { signal });
  addEventListener('pointerup', drop, { signal });
  addEventListener('pointercancel', drop, { signal });
  addEventListener('blur', letGo, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(following?.timer);
    letGo();
  });

  return {
    /** Where the pointer last was on a target that asks for it. */
    place: () => place,
    /** Whether the latest press became a drag. */
    hasDragged: () => hasDragged,
    display: (): Pick<Display, 'pointer' | 'drag'> => ({ pointer: place, drag }),
  };
}
