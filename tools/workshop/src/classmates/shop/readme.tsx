// A README as the gallery shows it, for a page that must keep its own address.
import MarkdownIt from 'markdown-it';
import { useMemo } from 'preact/hooks';
import { type Files, textOf } from '../../files.ts';
import { sayIn } from '../words.ts';

const MOST_BYTES = 64 * 1024;

/** With HTML off, all that a text can produce is Markdown's own tags, and links that are not scripts. */
const markdown = new MarkdownIt({ html: false, maxNesting: 20 });

/** Where the server sends a package's own file, harmlessly. Nothing for an address that leads anywhere else. */
export function inPackage(address: string, name: string): string | undefined {
  const base = `http://package.invalid/api/files/${name}/`;
  try {
    const url = new URL(address.replace(/^\/(?!\/)/, ''), base);
    return url.href.startsWith(base) && url.pathname !== new URL(base).pathname ? url.pathname : undefined;
  } catch {
    return undefined;
  }
}

/** A picture from another host would tell it who reads. */
export function htmlOf(text: string, name: string): string {
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    if (token.type.startsWith('heading')) token.tag = 'h4';
    if (token.nesting === 1 && token.level === 0) token.attrSet('dir', 'auto');
    for (const child of token.children ?? []) {
      const address = String(child.attrGet('src') ?? child.attrGet('href') ?? '');
      const own = inPackage(address, name);
      const href = own ?? (/^https?:\/\//i.test(address) ? address : undefined);
      if (child.type === 'image' && own) child.attrSet('src', own);
      else if (child.type === 'image') child.type = 'text';
      else if (child.type === 'link_open')
        child.attrs = href ? Object.entries({ href, target: '_blank', rel: 'noreferrer' }) : null;
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

/** In the reader's language if there is one, such as README.fa.md. */
export function Readme({ name, files, language }: { name: string; files: Files; language: string }) {
  const [path = ''] = [`readme.${language}.md`, 'readme.md', 'readme.txt', 'readme'].flatMap((wanted) =>
    [...files.keys()].filter((other) => other.toLowerCase() === wanted),
  );
  const bytes = files.get(path);
  const html = useMemo(
    () => ({ __html: htmlOf(textOf(bytes?.subarray(0, MOST_BYTES)), name) }),
    [bytes, name],
  );
  if (!bytes) return <p class="quiet">{sayIn(language)('readme.none')}</p>;
  return (
    <>
      <div class="mates-readme" dangerouslySetInnerHTML={html} />
      {bytes.length > MOST_BYTES && <p class="quiet">{sayIn(language)('cut')}</p>}
    </>
  );
}
