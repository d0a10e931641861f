import { Parser } from 'htmlparser2';

interface Tags {
  /** Goes before all of the page's own styles and scripts. */
  head: string;
  /** The shell's element, for an app that has the shell. It is added unless the page has one. */
  app?: string;
  /** A link to the credits. It is added unless the page, or the shell's header, has one. */
  credits: string;
}

/** Adds the kit's tags to a page, and leaves the rest of it as it was written. */
export function withTags(html: string, { head, app, credits }: Tags): string {
  const at = { head: /^\s*<!doctype[^>]*>/i.exec(html)?.[0].length ?? 0, body: html.length };
  let ownApp: number | undefined;
  let hasCredits = false;
  const parser: Parser = new Parser({
    onopentag(tag, { id, href = '' }) {
      if (tag === 'html' || tag === 'head') at.head = parser.endIndex + 1;
      if (id === 'app') ownApp ??= parser.startIndex + 1 + tag.length;
      hasCredits ||= tag === 'a' && /^(\.\/)?credits\.html$/.test(href);
    },
    onclosetag(tag, isImplied) {
      if (tag === 'body' && !isImplied) at.body = parser.startIndex;
    },
  });
  parser.end(html);
  const [place, added] = !app
    ? [at.body, hasCredits ? '' : credits]
    : ownApp
      ? [ownApp, ' data-credits="credits.html"']
      : [at.body, app];
  const start = Math.min(at.head, place);
  return html.slice(0, start) + head + html.slice(start, place) + added + html.slice(place);
}
