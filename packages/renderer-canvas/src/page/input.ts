import type { Target } from '@manyhands/core';
import { buttonsIn, centreOf, cheapest } from './focus.ts';
import type { Page } from './page.ts';

/** How far a finger may miss a target, or slip while pressing it, in CSS pixels. */
export const REACH = 24;

export function gapTo(element: Element, { clientX: x, clientY: y }: PointerEvent) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

export const buttonAt = (event: Event) => (event.target as Element).closest<HTMLElement>('[data-target]');

const stop = (event: Event) => event.cancelable && event.preventDefault();

export type OnPress = (target: Target) => void;

export function listenForPresses(
  page: Page,
  hasDragged: () => boolean,
  onPress: OnPress,
  signal: AbortSignal,
) {
  const { root, board, targetOf } = page;
  const fingers = new Map<number, HTMLElement>();
  let touching = false;

  function press(button: HTMLElement | null | undefined) {
    const target = targetOf(button);
    if (target) onPress(target);
  }

  function isStray(event: MouseEvent, button: HTMLElement | undefined, clicks?: number) {
    const { move, drops, selected } = targetOf(button) ?? {};
    const acts = (!!move && (!drops || selected)) || button === page.undo;
    const live = button && root.hasAttribute('data-live');
    const { clientX: x, clientY: y, timeStamp: at } = event;
    return page.isDouble({ x, y, at, clicks, button, around: buttonsIn(root), live, acts });
  }

  function touched(event: PointerEvent) {
    if (!board.contains(event.target as Node)) return buttonAt(event);
    return cheapest(buttonsIn(board), (spot) => {
      const gap = gapTo(spot, event);
      const { x, y } = centreOf(spot);
      // The centre only decides between targets that overlap.
      return gap > REACH ? Infinity : gap + Math.hypot(x - event.clientX, y - event.clientY) / 1000;
    });
  }

  /**
   * Stops the click that would follow a touch, and zooming by a double tap. It listens on the touched element
   * itself, which the press may have taken off the page by the time the touch ends.
   */
  function preventClick(event: TouchEvent) {
    if (!buttonAt(event) && !board.contains(event.target as Node)) return;
    event.target?.addEventListener('touchend', stop, { once: true });
  }

  /** Sees every click of the page first, since a dialog or a rematch may open where the game's button was. */
  function dropStrayClick(event: MouseEvent) {
    const [source] = event.composedPath();
    // A key's click has no count.
    if (!event.detail || !(source instanceof Element)) return;
    const button = (root.contains(source) && source.closest<HTMLElement>('[data-target]')) || undefined;
    if (!isStray(event, button, touching ? undefined : event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function lift(event: PointerEvent) {
    const button = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    button?.removeAttribute('data-down');
    if (!button || event.type !== 'pointerup' || hasDragged()) return;
    if (gapTo(button, event) <= REACH && !isStray(event, button)) press(button);
  }

  // Browsers send no click while a second finger is down, so touches are followed one by one.
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener, { signal });
  on('pointerdown', (event) => {
    const button = event.pointerType === 'touch' && touched(event);
    if (!button || button.matches('[data-held]') || buttonAt(event)?.matches('[data-held]')) return;
    fingers.set(event.pointerId, button);
    button.setAttribute('data-down', '');
  });
  on('pointerup', lift);
  on('pointercancel', lift);
  root.addEventListener('touchstart', preventClick, { signal, passive: true });
  on('contextmenu', (event) => fingers.size && event.preventDefault());
  on('click', (event) => {
    const button = buttonAt(event);
    // A mouse has already held or dragged it. A screen reader's click has no count, and switches a held control.
    if (!event.detail || !(button?.matches('[data-held]') || hasDragged())) press(button);
  });
  on('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault());
  signal.addEventListener('abort', () => {
    for (const button of fingers.values()) button.removeAttribute('data-down');
  });

  const early = { signal, capture: true };
  addEventListener('pointerdown', ({ pointerType }) => (touching = pointerType === 'touch'), early);
  addEventListener('click', dropStrayClick, early);
  // A browser rings whatever a script has focused, which to a mouse or a finger would look like a choice.
  addEventListener('pointerdown', () => root.toggleAttribute('data-pointing', true), early);
  addEventListener('keydown', () => root.toggleAttribute('data-pointing', false), early);
}
