import type { Holds } from './holds.ts';
import { buttonAt, type OnPress } from './input.ts';
import type { Page } from './page.ts';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=range])';

/** Whether the game is hidden, or behind a dialog. */
export function isCovered(root: HTMLElement): boolean {
  const dialogs = [...document.querySelectorAll('dialog[open], [aria-modal=true]')];
  const isShown = (element: Element) => element.getClientRects().length > 0;
  return !isShown(root) || dialogs.some((dialog) => isShown(dialog) && !dialog.contains(root));
}

/** Whether a key belongs to something other than the game. */
function isTaken(event: KeyboardEvent, root: HTMLElement) {
  const [source] = event.composedPath();
  if (event.defaultPrevented || event.isComposing || event.altKey || event.shiftKey) return true;
  if (source instanceof HTMLElement && (source.isContentEditable || source.matches(TYPING))) return true;
  return isCovered(root);
}

export function listenForKeys(page: Page, holds: Holds, onPress: OnPress, signal: AbortSignal) {
  const { root } = page;
  const used = new Set<string>();

  function buttonFor(event: KeyboardEvent) {
    const name = /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1] ?? event.code;
    const key = event.ctrlKey || event.metaKey ? `Control+${name}` : name;
    const buttons = [...root.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(key)}"]`)];
    const focused =
      /^(Enter|Space)$/.test(key) && root.contains(event.target as Node) ? buttonAt(event) : null;
    const held = focused?.matches('[data-held]') ? focused : undefined;
    return buttons.find((one) => !one.hasAttribute('aria-disabled')) ?? buttons[0] ?? held;
  }

  function down(event: KeyboardEvent) {
    const button = buttonFor(event);
    const target = page.targetOf(button);
    if (!button || !target || isTaken(event, root)) return;
    event.preventDefault();
    used.add(event.code);
    if (target.release !== undefined) return holds.set(event.code, target);
    if (event.repeat) return;
    button.animate({ filter: ['brightness(1.6)', 'none'] }, 150);
    onPress(target);
  }

  function up(event: KeyboardEvent) {
    // Firefox clicks the focused button as Space comes up, whatever was done as it went down.
    if (used.delete(event.code)) event.preventDefault();
    holds.set(event.code);
    // A Mac tells of no key that came up while Command was down.
    if (event.key === 'Meta') holds.clear();
  }

  addEventListener('keydown', down, { signal });
  addEventListener('keyup', up, { signal, capture: true });
}
