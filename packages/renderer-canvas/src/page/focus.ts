import type { Point } from '@manyhands/core';
import { setAttribute } from './dom.ts';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Longer than any distance on a screen, for ranking one concern above another. */
const FAR = 1e5;

export const buttonsIn = (parent: Element) => [...parent.querySelectorAll<HTMLElement>('[data-target]')];

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The one that costs least. `Infinity` rules one out. */
export function cheapest(buttons: HTMLElement[], costOf: (button: HTMLElement) => number) {
  const costs = buttons.map(costOf);
  return buttons[costs.indexOf(Math.min(...costs, Number.MAX_VALUE))];
}

/** Keeps the keyboard's place while buttons come and go, and makes the board's `spots` one tab stop. */
export function createFocus(root: HTMLElement, spots: HTMLElement, beside: HTMLElement) {
  let place: { centre: Point; group: Element | null } | undefined;
  let tabStop: HTMLElement | undefined;
  let suggested: string | undefined;

  const focused = () => (root.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;

  function markTabStop() {
    const all = buttonsIn(spots);
    tabStop = all.find((spot) => spot === focused()) ?? (tabStop?.isConnected ? tabStop : all[0]);
    for (const spot of all) setAttribute(spot, 'tabindex', spot === tabStop ? 0 : -1);
  }

  function successor() {
    if (!place) return;
    const { centre, group } = place;
    return cheapest(buttonsIn(root), (button) => {
      // A second Enter must not take the move back.
      if (button.matches('.mh-undo')) return Infinity;
      const { x, y } = centreOf(button);
      const penalty =
        (button.hasAttribute('aria-disabled') ? 2 : 0) + (button.parentElement === group ? 0 : 1);
      return penalty * FAR + Math.hypot(x - centre.x, y - centre.y);
    });
  }

  spots.addEventListener('focusin', markTabStop);
  spots.addEventListener('keydown', (event) => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    // The game may have its own use for an arrow, and so does a target that has a pointer.
    const isWanted = root.querySelector(`[aria-keyshortcuts~=${event.key}]`);
    if (isWanted || (event.target as Element).hasAttribute('data-pointer')) return;
    event.preventDefault();
    const from = centreOf(event.target as Element);
    cheapest(buttonsIn(spots), (spot) => {
      const { x, y } = centreOf(spot);
      const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
      const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    })?.focus();
  });

  return {
    /** Follows the scene's `focus`, unless the player is busy beside the board or elsewhere on the page. */
    suggest(id: string | undefined) {
      const now = focused();
      const unplaced = !now || now.contains(root);
      const playing = root.contains(now) && !beside.contains(now);
      if (id !== undefined && (unplaced || (playing && id !== suggested))) {
        buttonsIn(root)
          .find((button) => button.dataset.target === id)
          ?.focus({ preventScroll: true });
      }
      suggested = id;
    },
    /** Runs a change that leaves the buttons with these ids. */
    keepThrough(staying: { has(id: string): boolean }, change: () => void) {
      const before = focused();
      const id = root.contains(before) ? before?.dataset.target : undefined;
      if (before && id !== undefined && !staying.has(id)) {
        place = { centre: centreOf(before), group: before.parentElement };
      } else if (before !== root) {
        place = undefined;
      }
      change();
      if (place || (id !== undefined && focused() !== before)) {
        // With nothing to press, the root holds the focus until there is.
        const next = buttonsIn(root).find((button) => button.dataset.target === id) ?? successor() ?? root;
        next.focus({ preventScroll: true });
      }
      markTabStop();
    },
  };
}
