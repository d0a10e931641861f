import { createMatch, seededChance } from '@manyhands/core';
import { island } from '@manyhands/game-island';
import { greedy } from '@manyhands/game-island/bots';
import { loaded } from './app.ts';

export const LAPTOP = { viewport: { width: 1366, height: 680 } };
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };
const SAVED = 'manyhands:Manyhands:game:island';

/** Has bots play until seat 0 is due and `wanted` says so. In `seats`, `p` is a person and `b` a bot. */
export function gameAt(rules, seats, wanted) {
  for (let seed = 1; seed <= 100; seed++) {
    const match = createMatch(island, { players: seats.length, options: { rules }, seed });
    const chance = seededChance(seed);
    while (!match.outcome()) {
      const [seat] = match.due();
      const turn = { seat, view: match.view(seat), actions: match.actions(seat), chance };
      const can = (type) => turn.actions.some((action) => action.type === type);
      if (seat === 0 && wanted(turn.view, can)) {
        const players = [...seats].map((kind) => ({ name: '', bot: kind === 'b' ? 'normal' : '' }));
        return { setup: { engine: '', variant: rules, seats: players }, replay: match.replay() };
      }
      match.act(seat, greedy.choose(turn));
    }
  }
  throw new Error('No game comes to such a moment.');
}

export async function reloadAndResume(page) {
  await page.reload();
  await loaded(page);
  await page.locator('.menu .primary').click();
  await page.locator('[data-panel="hand"]').waitFor();
  await page.locator('.mh-game:not([data-paused])').waitFor();
}

/** Opens a saved game, as if it had been left at the last visit. */
export async function resume(page, saved) {
  await page.evaluate(
    ([key, saved]) => {
      localStorage.setItem(key, JSON.stringify(saved));
      localStorage.setItem('manyhands:Manyhands:preferences', '{"game":"island"}');
    },
    [SAVED, saved],
  );
  await reloadAndResume(page);
}

/** The moves in the saved game, each as `[seat, action]`. */
export const moves = (page) =>
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key)).replay.actions.map(([, ...move]) => move),
    SAVED,
  );

export const hand = (page) => page.locator('[data-panel="hand"] .mh-row > .mh-value').allTextContents();
export const focused = (page) => page.evaluate(() => document.activeElement.dataset.target);

/** Makes the page's dice and bots the same in every run. */
export function seedChance() {
  let state = 1;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Runs in the page: where a simple player, who builds whatever it can, would press next. */
export function nextPress() {
  const order =
    'confirm rob city- settlement- road- pick- roll build-city build-settlement build-development build-road decline end';
  const open = [...document.querySelectorAll('[data-target]:not([aria-disabled])')];
  for (const start of order.split(' ')) {
    const found = open.filter((button) => button.dataset.target.startsWith(start));
    const button = found[Math.floor(Math.random() * found.length)];
    if (!button) continue;
    const { x, y, width, height } = button.getBoundingClientRect();
    return { id: button.dataset.target, x: x + width / 2, y: y + height / 2 };
  }
}
