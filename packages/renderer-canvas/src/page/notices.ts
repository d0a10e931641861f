import type { Seat, Stage, Text } from '@manyhands/core';
import { directionOf } from '../direction.ts';
import { create, setAttribute, setText } from './dom.ts';

/** A screen reader hears from each region at most once in this time. */
const BREATH_MS = 1500;
const MOST_LINES = 10;
const TOAST_MS = 2500;

/** The words around the board: status, banner, refusals and what is only spoken. */
export function createNotices() {
  const log = create('div', 'spoken');
  log.setAttribute('role', 'log');
  log.setAttribute('aria-live', 'polite');
  const toast = create('div', 'toast');
  toast.setAttribute('aria-live', 'polite');
  /** One timer for each region. */
  const timers = new Map<HTMLElement, number>();
  let unsaid: { line: string; secret: boolean }[] = [];
  let privateTo: Seat | undefined;

  function after(ms: number, region: HTMLElement, then: () => void) {
    clearTimeout(timers.get(region));
    const timer = setTimeout(() => {
      timers.delete(region);
      then();
    }, ms);
    timers.set(region, timer);
  }

  function speak() {
    if (!unsaid.length) return;
    log.append(...unsaid.map(({ line, secret }) => create('p', secret ? 'secret' : 'line', line)));
    while (log.children.length > MOST_LINES) log.firstChild?.remove();
    unsaid = [];
    after(BREATH_MS, log, speak);
  }

  function say(line: string, only?: Seat) {
    const secret = only !== undefined;
    if (secret && only !== privateTo) return;
    unsaid = [...unsaid.filter((other) => other.line !== line), { line, secret }].slice(-MOST_LINES);
    // The wait gathers all that one action brings.
    if (!timers.has(log)) after(0, log, speak);
  }

  /** Shows every change at once, but when they come quickly only the latest is read out. */
  function createHeadline(name: string) {
    const words = create('span', 'headline');
    const element = create('div', name, words);
    let heard = '';
    function catchUp() {
      const line = words.textContent ?? '';
      if (line === heard) return;
      heard = line;
      if (line) say(line, privateTo);
      after(BREATH_MS, element, catchUp);
    }
    element.setAttribute('aria-live', 'polite');
    element.setAttribute('aria-atomic', 'true');
    return {
      element,
      update(text: Text | undefined, stage: Stage) {
        const line = text ? stage.translate(text) : '';
        if (line === words.textContent) return;
        const hurried = timers.has(element);
        setAttribute(element, 'aria-live', hurried ? 'off' : 'polite');
        setText(words, line, stage);
        if (hurried) return;
        heard = line;
        after(BREATH_MS, element, catchUp);
      },
    };
  }

  const status = createHeadline('status');
  status.element.setAttribute('role', 'status');
  return {
    status,
    banner: createHeadline('banner'),
    log,
    toast,
    sending: create('div', 'sending'),
    say,
    /** A refusal or an old status can tell of a hand too, so those go with the secrets. */
    setPrivateTo(seat: Seat | undefined) {
      if (seat === privateTo) return;
      privateTo = seat;
      unsaid = unsaid.filter(({ secret }) => !secret);
      for (const line of log.querySelectorAll('.mh-secret')) line.remove();
      toast.replaceChildren();
    },
    showToast(line: string, language: string) {
      if (toast.textContent !== line) {
        const words = create('span', 'refusal', line);
        words.dir = directionOf(line, language);
        toast.replaceChildren(words);
      }
      after(TOAST_MS, toast, () => toast.replaceChildren());
    },
    clear() {
      timers.forEach(clearTimeout);
      timers.clear();
      unsaid = [];
      privateTo = undefined;
      log.replaceChildren();
      toast.replaceChildren();
    },
  };
}
