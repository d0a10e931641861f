// The pages of a built app and of a preview.
import { PAGE_STYLE } from '@manyhands/page-kit';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import { BUILT_FROM } from '../edits/built-from.ts';
import { withTags } from './tags.ts';

const STYLE_SHEET = <link rel="stylesheet" href="app.css" />;
const SCRIPT = <script defer src="app.js" />;
/** An app without the shell has no theme, so this takes the browser's own dark colours. */
const CORNER =
  'position:fixed;top:0;right:0;padding:.25rem .5rem;color-scheme:dark;background:Canvas;color:CanvasText';

// Earlier releases wrote no record, so this link is how scoring knows that one was removed.
const HEAD = [STYLE_SHEET, SCRIPT, <link rel="describedby" href={BUILT_FROM} />];
const CREDITS = (
  <a href="credits.html" style={CORNER}>
    Credits
  </a>
);

/** The student's `own` page, or else an empty one, with all that the app needs. */
export function appPage(title: string, inShell: boolean, own: string | undefined, first: string): string {
  const head = [...(own === undefined ? [] : [<meta charset="utf-8" />]), ...HEAD].map(toMarkup);
  return withTags(own ?? toMarkup(<Document title={title} />), {
    head: first + head.join(''),
    app: inShell ? toMarkup(<div id="app" data-credits="credits.html" />) : undefined,
    credits: toMarkup(CREDITS),
  });
}

const live = (version: string) => <script src="/preview/live.js" data-version={version} />;

export const liveScript = (version: string): string => toMarkup(live(version));

export const previewPage = (title: string, version: string): string =>
  toMarkup(
    <Document title={title} head={[live(version), STYLE_SHEET, SCRIPT]}>
      <div id="app" />
    </Document>,
  );

/** What an error is shown over, when there is nothing else to show. */
export const emptyPreview = (version: string): string =>
  toMarkup(<Document title="Preview" head={[live(version), <Inline as="style">{PAGE_STYLE}</Inline>]} />);
