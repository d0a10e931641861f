// Reloads a preview when its files change, and shows its errors over the page.
import './report.ts';

const version = document.currentScript?.dataset.version;
const PANEL = `position:fixed;z-index:2147483647;inset:auto .75rem .75rem;max-height:45vh;overflow:auto;padding:1rem;
  border:2px solid #ff8585;border-radius:14px;background:#2a1420;color:#fff;font:16px/1.4 system-ui,sans-serif`;
let panel: HTMLElement | undefined;

function add(parent: Element, tag: string, style: string, textContent = '') {
  const child = Object.assign(document.createElement(tag), { textContent });
  child.style.cssText = style;
  return parent.appendChild(child);
}

function show(problem: string) {
  // The first error is the cause, and those after it are mostly its effects.
  if (panel) return;
  panel = Object.assign(add(document.documentElement, 'aside', PANEL), {
    lang: 'en',
    dir: 'ltr',
    role: 'alert',
  });
  add(panel, 'button', 'float:right;font:inherit', 'Close').onclick = () => {
    panel?.remove();
    panel = undefined;
  };
  add(panel, 'strong', 'color:#ffb3b3', 'Fix this and save. The page reloads by itself.');
  add(panel, 'pre', 'margin:.75rem 0 0;white-space:pre-wrap;overflow-wrap:anywhere', problem);
}

const news = new EventSource('/preview/news');
news.onmessage = ({ data }) => {
  const told: { version?: string; problem?: string } = JSON.parse(data);
  if (told.version && told.version !== version) location.reload();
  else if (told.problem) show(told.problem);
};

// The server finds an error's place in the source.
new BroadcastChannel('manyhands-preview').onmessage = ({ data: body }) => {
  if (panel) return;
  fetch('/preview/error', { method: 'POST', body })
    .then((response) => response.text())
    .then(show, () => {});
};
