// The gallery works without this. It shares the language with the kit's pages, and keeps the times fresh.
const KEY = 'manyhands:language';
const address = new URL(location.href);
const shown = document.documentElement.lang;
try {
  if (address.searchParams.has('lang')) {
    localStorage.setItem(KEY, shown);
    address.searchParams.delete('lang');
    history.replaceState(null, '', address);
  } else if (/^(en|fa|he)$/.test(localStorage.getItem(KEY)) && localStorage.getItem(KEY) !== shown) {
    address.searchParams.set('lang', localStorage.getItem(KEY));
    location.replace(address);
  }
} catch {
  // Storage is turned off.
}

const now = document.getElementById('now');
async function refresh() {
  if (document.hidden || now.contains(document.activeElement) || now.querySelector('details[open]')) return;
  const response = await fetch(`/gallery/now?lang=${shown}`).catch(() => undefined);
  if (response?.ok) now.innerHTML = await response.text();
}
if (now) setInterval(refresh, 30_000);

// An invitation's room code follows a #, which stays in the address only if the form's address has it too.
const next = document.querySelector('[name=next]');
if (next) {
  for (const form of document.querySelectorAll('form[action="/gallery/sign-in"]'))
    form.action += location.hash;
  // A link from another site comes without the cookie, even for a student who is signed in.
  const me = await fetch('/api/class').then(
    (answer) => answer.json(),
    () => ({}),
  );
  if (me.scopes) location.replace(next.value + location.hash);
}

/** A page that is left at once does not hear that its last change was saved, so its copy is cleared from here. */
async function sendUnsent(account) {
  for (const [key, body] of Object.entries(localStorage)) {
    if (!key.startsWith(`@${account}:`) || !body.startsWith('{"over":')) continue;
    const sending = { method: 'POST', body, signal: AbortSignal.timeout(5000) };
    const { saved } = await (await fetch(`/api/work/${account}/texts`, sending)).json();
    if (saved && localStorage.getItem(key) === body) localStorage.removeItem(key);
  }
}
const signOut = document.querySelector('[data-student]');
if (signOut) {
  const send = () => sendUnsent(encodeURIComponent(signOut.dataset.student)).catch(() => {});
  const sent = send();
  signOut.addEventListener('submit', (event) => {
    event.preventDefault();
    sent.then(send).then(() => signOut.submit());
  });
}
