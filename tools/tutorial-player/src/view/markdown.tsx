import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser } from '@lezer/javascript';
import MarkdownIt from 'markdown-it';
import { useMemo } from 'preact/hooks';

/** Where a lesson's pictures may come from. */
export interface Home {
  /** The package's address. */
  base?: URL;
  /** For a package that has no address. */
  picture?(path: string): string | undefined;
  folder: string;
}

/** Inline code of up to this many characters fits on one line of a phone. */
const SHORT = 28;

// With `html` off, all that a tutorial can put on the page is the elements that Markdown itself makes.
const markdown = new MarkdownIt({ html: false });
const { rules } = markdown.renderer;
const { escapeHtml } = markdown.utils;

function codeBlock(code: string, language = ''): string {
  let html = escapeHtml(code);
  if (/^(m?js|javascript|json)$/i.test(language)) {
    html = '';
    const put = (text: string, classes = '') => {
      html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    };
    highlightCode(code, parser.parse(code), classHighlighter, put, () => put('\n'));
  }
  return `<pre dir="ltr"><code>${html}</code></pre>`;
}

function pictureAddress(written: string, { base, picture, folder }: Home): string | undefined {
  if (/^\/|[:\\]|%2f|%5c/i.test(written)) return undefined;
  if (!base)
    return picture?.(
      markdown.normalizeLinkText(new URL(folder + written, 'https://package.invalid').pathname.slice(1)),
    );
  const { href } = new URL(folder + written, base);
  return href.startsWith(base.href) ? href : undefined;
}

rules.fence = (tokens, at) => codeBlock(tokens[at]?.content ?? '', tokens[at]?.info.trim().split(' ')[0]);
rules.code_block = rules.fence;
rules.code_inline = (tokens, at) => {
  const code = tokens[at]?.content ?? '';
  // A word joiner keeps a Hebrew prefix on the line of the code that it belongs to.
  const joiner = tokens[at - 1]?.content.endsWith('־') ? '\u2060' : '';
  return `${joiner}<code dir="ltr"${code.length <= SHORT ? ' class="short"' : ''}>${escapeHtml(code)}</code>`;
};
rules.image = (tokens, at, _, home) => {
  const words = escapeHtml(tokens[at]?.content ?? '');
  const address = pictureAddress(`${tokens[at]?.attrGet('src')}`, home as unknown as Home);
  return address ? `<img src="${escapeHtml(address)}" alt="${words}">` : words;
};
rules.link_open = (tokens, at) => {
  const address = `${tokens[at]?.attrGet('href')}`;
  return /^https?:\/\//i.test(address)
    ? `<a href="${escapeHtml(address)}" target="_blank" rel="noreferrer">`
    : '<a>';
};

function Html({ make, of }: { make: () => string; of: string }) {
  const html = useMemo(() => ({ __html: make() }), [of]);
  return <div class="prose" dangerouslySetInnerHTML={html} />;
}

export const Markdown = ({ text, home }: { text: string; home: Home }) => (
  <Html make={() => markdown.render(text, { ...home })} of={text} />
);

export const CodeBlock = ({ name, code }: { name: string; code: string }) => (
  <Html make={() => codeBlock(code, name.split('.').pop())} of={code} />
);
