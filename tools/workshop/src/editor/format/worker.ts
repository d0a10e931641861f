import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import * as html from 'prettier/plugins/html';
import * as markdown from 'prettier/plugins/markdown';
import * as postcss from 'prettier/plugins/postcss';
import { formatWithCursor } from 'prettier/standalone';
import { serve } from '../calls.ts';

const formatter = {
  /** In the templates' own style. A file that cannot be read gives the line of its error. */
  format: (text: string, parser: string, cursorOffset: number) =>
    formatWithCursor(text, {
      parser,
      cursorOffset,
      plugins: [babel, estree, html, markdown, postcss],
      singleQuote: true,
      printWidth: 110,
      // A lesson's code is often wrong or unfinished on purpose.
      embeddedLanguageFormatting: parser === 'html' ? 'auto' : 'off',
    }).catch((error) => ({ line: error.loc?.start?.line as number | undefined })),
};

export type Formatter = typeof formatter;

serve(formatter);
