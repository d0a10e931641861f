import MarkdownIt from 'markdown-it';

/** With HTML off, all that a text can produce is Markdown's own tags, and links that are not scripts. */
const markdown = new MarkdownIt({ html: false, maxNesting: 20 });

export const fileUrl = (name: string, path: string): string =>
  `/api/files/${name}/${path
    .replace(/^\.?\//, '')
    .split('/')
    .map(encodeURIComponent)
    .join('/')}`;

/** A package's own file, or nothing for an address that leads anywhere else. */
function inPackage(address: string, name?: string): string | undefined {
  const base = `http://package.invalid/api/files/${name}/`;
  const relative = address.replace(/^\/(?!\/)/, '');
  const url = name && URL.canParse(relative, base) ? new URL(relative, base) : undefined;
  return url?.href.startsWith(base) ? url.pathname : undefined;
}

/** `name` is the package whose files the text may show. A picture from another host would tell it who reads. */
export function Prose({ text, name, below }: { text: string; name?: string; below: number }) {
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    if (token.type.startsWith('heading')) token.tag = `h${Math.min(6, Number(token.tag[1]) + below)}`;
    if (token.nesting === 1 && token.level === 0) token.attrSet('dir', 'auto');
    for (const child of token.children ?? []) {
      const address = String(child.attrGet('src') ?? child.attrGet('href') ?? '');
      const own = inPackage(address, name);
      if (child.type === 'image' && own) child.attrSet('src', own);
      else if (child.type === 'image') child.type = 'text';
      else if (child.type === 'link_open' && own && !address.startsWith('#')) child.attrSet('href', own);
    }
  }
  const html = { __html: markdown.renderer.render(tokens, markdown.options, {}) };
  return <div class="prose" dangerouslySetInnerHTML={html} />;
}
