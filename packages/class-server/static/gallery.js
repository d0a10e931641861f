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
