import type { Game } from '../protocol.ts';

const ADDRESSES = ['src', 'href', 'xlink:href', 'poster', 'data', 'background'];
const IN_STYLES = /(url\(\s*["']?|@import\s*["'])([^"'()\s]+)/gi;
const SITE = 'https://site.invalid/';
/** A browser tells the other kinds of file by their bytes. */
const TYPES: Record<string, string> = { css: 'text/css', js: 'text/javascript', svg: 'image/svg+xml' };

/** The game's page, with the files that it names inside it. Its script is left for the caller to run. */
export function wholePage({ html, files }: Game, style: string, language: string): string {
  const addresses = new Map<string, string>();

  function find(address: string, from = ''): string | undefined {
    try {
      const { href, pathname } = new URL(address, SITE + from);
      const path = decodeURIComponent(pathname.slice(1));
      return href.startsWith(SITE) && Object.hasOwn(files, path) ? path : undefined;
    } catch {
      return undefined;
    }
  }

  const inStyles = (text: string, from = ''): string =>
    text.replace(IN_STYLES, (_, before, address) => before + moved(address, from));

  function moved(address: string, from = ''): string {
    const path = find(address, from);
    if (!path) return address;
    if (!addresses.has(path)) {
      // Two style sheets may import each other.
      addresses.set(path, 'data:,');
      const type = TYPES[`${path.split('.').at(-1)?.toLowerCase()}`];
      const content = type === TYPES.css ? inStyles(`${files[path]}`, path) : files[path];
      addresses.set(path, URL.createObjectURL(new Blob([content as BlobPart], { type })));
    }
    return addresses.get(path) + (/#.*/.exec(address)?.[0] ?? '');
  }

  const page = new DOMParser().parseFromString(html, 'text/html');
  const sheet = (textContent: string) => Object.assign(page.createElement('style'), { textContent });
  for (const element of page.querySelectorAll('*')) {
    const [tag, href] = [element.localName, element.getAttribute('href') ?? ''];
    const linked = element.matches('link[rel=stylesheet]:not([media])') && find(href);
    if (element.matches('script[src="app.js"], [href="credits.html"][style]')) element.remove();
    else if (tag === 'link' && href === 'app.css') element.replaceWith(sheet(style));
    else if (linked) element.replaceWith(sheet(inStyles(`${files[linked]}`, linked)));
    else if (tag === 'style') element.textContent = inStyles(`${element.textContent}`);
    else if (tag !== 'a')
      for (const attribute of element.attributes) {
        const { name, value } = attribute;
        if (name === 'style') attribute.value = inStyles(value);
        else if (name === 'srcset') attribute.value = value.replace(/[^\s,]+/g, (part) => moved(part));
        else if (ADDRESSES.includes(name)) attribute.value = moved(value);
      }
  }
  // The page of credits is made when the app is published.
  page.getElementById('app')?.removeAttribute('data-credits');
  page.documentElement.dataset.preview = '';
  page.documentElement.lang ||= language;
  return `${page.doctype ? '<!doctype html>' : ''}${page.documentElement.outerHTML}`;
}
