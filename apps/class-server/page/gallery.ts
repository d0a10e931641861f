// The gallery works without this. It shares the language with the kit's pages, keeps the times fresh and sends waiting work.
import { findLanguage } from '@manyhands/languages';
import { rememberLanguage, storedLanguage } from '@manyhands/page-kit';
import { sendUnsent } from '@manyhands/page-kit/account';
import { sendUnsentProjects } from '@manyhands/project-store';

const address = new URL(location.href);

// A slip's QR code holds the id and the code. They go into the form, and stay neither in the address nor in the history.
const slip = new URLSearchParams(address.hash.slice(1));
const isSlip = slip.has('id') && slip.has('code');
const shown = document.documentElement.lang;
const chosen = findLanguage(storedLanguage());
if (address.searchParams.has('lang')) {
  rememberLanguage(shown);
  address.searchParams.delete('lang');
  history.replaceState(null, '', address);
} else if (chosen && chosen !== shown) {
  address.searchParams.set('lang', chosen);
  location.replace(address);
}
if (isSlip && !address.searchParams.has('lang')) {
  address.hash = '';
  history.replaceState(null, '', address);
  const form = document.querySelector<HTMLInputElement>('[name=code]')?.form;
  for (const input of form?.querySelectorAll<HTMLInputElement>('[name=id], [name=code]') ?? [])
    input.value = slip.get(input.name) ?? '';
  form?.querySelector<HTMLElement>('[name=password]')?.focus();
}

const now = document.getElementById('now');
async function refresh(now: HTMLElement) {
  if (document.hidden || now.contains(document.activeElement) || now.querySelector('details[open]')) return;
  const response = await fetch(`/gallery/now?lang=${shown}`).catch(() => undefined);
  if (response?.ok) now.innerHTML = await response.text();
}
if (now) setInterval(refresh, 30_000, now);

const signOut = document.querySelector<HTMLFormElement>('[data-student]');
if (signOut) {
  const { student = '', unsent } = signOut.dataset;
  const api = new URL('/api/', address);
  const send = async () =>
    (await Promise.all([sendUnsent(api, student), sendUnsentProjects(api, student)])).every(Boolean);
  const sent = send();
  let isLeaving = false;
  signOut.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isLeaving) return;
    isLeaving = true;
    isLeaving = (await sent.then(send)) || confirm(unsent);
    if (isLeaving) signOut.submit();
  });
}

// An invitation's room code follows a #, which stays in the address only if the form's address has it too.
const next = document.querySelector<HTMLInputElement>('[name=next]');
if (next) {
  for (const form of document.querySelectorAll<HTMLFormElement>('form[action="/gallery/sign-in"]'))
    form.action += location.hash;
  // A link from another site comes without the cookie, even for a student who is signed in.
  const me = await fetch('/api/class').then(
    (answer) => answer.json(),
    () => ({}),
  );
  if (me.scopes) location.replace(next.value + location.hash);
}
