// Whole pages, rendered to text. Whatever is put into them stays text.
import { textDirection } from '@manyhands/core';
import type { ComponentChildren, VNode } from 'preact';
import { render } from 'preact-render-to-string';

interface DocumentProps {
  language?: string;
  title: string;
  icon?: string;
  head?: ComponentChildren;
  /** Of the body. */
  class?: string;
  children?: ComponentChildren;
}

export const Document = ({ language = 'en', title, icon = 'data:,', head, ...body }: DocumentProps) => (
  <html lang={language} dir={textDirection(language)}>
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <link rel="icon" href={icon} />
      {head}
    </head>
    <body {...body} />
  </html>
);

/** The kit's own style sheet or script. It is not escaped, so it must hold nothing that a user wrote. */
export function Inline({ as: Tag, children }: { as: 'style' | 'script'; children: string }) {
  return <Tag dangerouslySetInnerHTML={{ __html: children }} />;
}

/** A `Document` gets its doctype, and any other part is given as it is. */
export function toMarkup(part: VNode): string {
  const markup = render(part);
  return markup.startsWith('<html') ? `<!doctype html>\n${markup}\n` : markup;
}
