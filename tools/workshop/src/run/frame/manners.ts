// What keeps a page in the frame from disturbing the student who types beside it.
import { allowance } from '../allowance.ts';
import { type News, RUN } from '../protocol.ts';

/** A press reaches the page before the focus that it brings. */
const isPressed = () =>
  !!window.event?.isTrusted && /^(pointer|mouse|touch)(down|start|up|end)$|^click$/.test(window.event.type);

function onlyWithFocus(owner: object, name: string, instead?: (this: never) => void) {
  const real = Reflect.get(owner, name);
  Reflect.set(owner, name, function (this: never, ...values: unknown[]) {
    return (document.hasFocus() || isPressed() ? real : instead)?.apply(this, values);
  });
}

/** The page moves the focus only once the student has come to it. */
export function leaveFocusAlone(): void {
  for (const owner of [HTMLElement.prototype, SVGElement.prototype, window]) onlyWithFocus(owner, 'focus');
  for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) onlyWithFocus(prototype, 'select');
  for (const name of ['show', 'showModal'])
    onlyWithFocus(HTMLDialogElement.prototype, name, function (this: HTMLDialogElement) {
      this.open = true;
    });
}

/** Takes the reports of workers out of their messages. */
export function hearWorkers(tell: (news: News) => void): void {
  window.Worker = class extends Worker {
    constructor(...values: ConstructorParameters<typeof Worker>) {
      super(...values);
      this.addEventListener('message', (event) => {
        if (!event.data?.[RUN]) return;
        event.stopImmediatePropagation();
        tell(event.data[RUN]);
      });
    }
  };
}

/** Goes to a place in this page, and adds nothing to the browser's history. */
export const goToHash = (hash: string): void => location.replace(`about:srcdoc${hash}`);

/** A link would lead the frame to the gallery's address, where it may not go. */
export function keepLinks(tell: (news: News) => void): void {
  addEventListener('click', (event) => {
    const link = event.composedPath().find((part) => part instanceof HTMLAnchorElement);
    const text = link?.getAttribute('href');
    if (event.defaultPrevented || typeof text !== 'string' || /^javascript:/i.test(text)) return;
    event.preventDefault();
    if (text.startsWith('#')) goToHash(text);
    else tell({ type: 'link', text: text.slice(0, 100) });
  });
}

/** The browser shows none of these for a frame, and would not say so. */
export function answerDialogs(tell: (news: News) => void): void {
  const mayTell = allowance(20, 2);
  for (const [name, answer] of Object.entries({ alert: undefined, confirm: false, prompt: null }))
    Reflect.set(window, name, (words = '') => {
      if (mayTell()) tell({ type: 'dialog', text: `${name}(${JSON.stringify(`${words}`.slice(0, 200))})` });
      return answer;
    });
}
