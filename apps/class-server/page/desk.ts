// The desk works without this. It adds the calendars, names dropped files, and keeps the live pages fresh.
import { addCalendar } from './desk/moment.ts';

const all = <T extends Element>(selector: string) => document.querySelectorAll<T>(selector);

// These are for one look only. A bookmark or a reload must not bring back an old notice, or show the key.
const address = new URL(location.href);
for (const name of ['said', 'wait', 'lang', 'key']) address.searchParams.delete(name);
history.replaceState(null, '', address);

// The keyboard starts at what the page has to say, and not at the list of the desk's pages.
if (!location.hash) (document.getElementById('said') ?? document.getElementById('main'))?.focus();
const onward = document.querySelector<HTMLAnchorElement>('#onward');
if (onward) location.replace(onward.href);
for (const moment of all<HTMLFieldSetElement>('.moment')) addCalendar(moment);
for (const button of all<HTMLElement>('[data-print]')) button.addEventListener('click', () => print());

for (const input of all<HTMLInputElement>('.drop input')) {
  const box = input.parentElement as HTMLElement;
  input.addEventListener('change', () => {
    const names = [...(input.files ?? [])].map(({ name }) => `\u2068${name}\u2069`);
    (box.querySelector('b') as HTMLElement).textContent =
      names.slice(0, 5).join(', ') + (names.length > 5 ? '…' : '');
  });
  for (const type of ['dragenter', 'dragleave', 'drop'])
    input.addEventListener(type, () => box.classList.toggle('over', type === 'dragenter'));
}
// A file that misses its box would open in place of the desk.
for (const type of ['dragover', 'drop'] as const)
  document.addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files') && !(event.target as Element).matches('[type=file]'))
      event.preventDefault();
  });

// Loading the page again would cancel the way to the next one.
let isLeaving = false;
addEventListener('beforeunload', () => {
  isLeaving = true;
});
for (const form of all<HTMLFormElement>('form[method=post]')) {
  form.addEventListener('submit', (event) => {
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) return event.preventDefault();
    form.setAttribute('aria-busy', 'true');
  });
}
addEventListener('pageshow', () => {
  isLeaving = false;
  for (const form of all('form[aria-busy]')) form.removeAttribute('aria-busy');
});

const seconds = Number(document.querySelector('main')?.dataset.refresh);
if (seconds) {
  let lastUse = 0;
  addEventListener('input', () => clearInterval(timer));
  for (const type of ['keydown', 'pointerdown', 'wheel'])
    addEventListener(type, () => (lastUse = Date.now()));
  const timer = setInterval(async () => {
    const isInUse =
      document.activeElement?.matches(':focus-visible:not(#said, #main)') || Date.now() - lastUse < 5000;
    if (document.hidden || isLeaving || isInUse || document.querySelector('details[open], .alert#said'))
      return;
    // While the server is off, the page stays as it is.
    if (
      !(await fetch('/-/ping').then(
        ({ ok }) => ok,
        () => false,
      )) ||
      isLeaving
    )
      return;
    clearInterval(timer);
    location.reload();
  }, seconds * 1000);
}
