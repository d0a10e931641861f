import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { css } from '@codemirror/lang-css';
import { html } from '@codemirror/lang-html';
import {
  javascriptLanguage,
  jsxLanguage,
  tsxLanguage,
  typescriptLanguage,
} from '@codemirror/lang-javascript';
import { json } from '@codemirror/lang-json';
import { markdown, markdownLanguage } from '@codemirror/lang-markdown';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { editingBasics } from '@manyhands/tutorial-player/editor';
import { endingOf } from '../kinds.ts';
import { en } from '../messages/en.ts';
import { sayIn } from '../words.ts';
import { commandLabels } from './commands.ts';
import { hangingLines } from './decorating.ts';
import { codeDirection, proseDirection } from './direction.ts';

function languageOf(ending: string) {
  if (/^([cm]?js|javascript)$/.test(ending)) return javascriptLanguage;
  if (/^([cm]?ts|typescript)$/.test(ending)) return typescriptLanguage;
  return ending === 'jsx' ? jsxLanguage : ending === 'tsx' ? tsxLanguage : null;
}

function supportOf(ending: string): Extension {
  if (ending === 'md')
    return [
      markdown({ base: markdownLanguage, codeLanguages: languageOf, completeHTMLTags: false }),
      proseDirection,
    ];
  if (ending === 'txt') return proseDirection;
  if (ending === 'json') return json();
  if (ending === 'css') return css();
  if (ending === 'svg') return html({ selfClosingTags: true }).language;
  return /^html?$/.test(ending) ? html() : (languageOf(ending) ?? []);
}

/** What a file has for as long as it is open. */
export const setupFor = (path: string): Extension => [
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...searchKeymap]),
  editingBasics(),
  supportOf(endingOf(path)),
  /\.(md|txt)$/i.test(path) ? [] : hangingLines,
  codeDirection,
  search({ top: true }),
  autocompletion({ icons: false }),
];

const OWN_WORDS = (Object.keys(en) as (keyof typeof en)[]).filter((key) => key.startsWith('cm.'));

/** What may change while it is open. */
export function settingsFor(path: string, language: string, isReadOnly: boolean): Extension {
  const say = sayIn(language);
  return [
    EditorState.readOnly.of(isReadOnly),
    endingOf(path) === 'json' ? [] : commandLabels(language),
    EditorState.phrases.of(Object.fromEntries(OWN_WORDS.map((key) => [key.slice('cm.'.length), say(key)]))),
    EditorView.contentAttributes.of({
      'aria-label': say('code', { file: path }),
      'aria-describedby': 'editor-way-out',
      'data-file': path,
      tabindex: '0',
    }),
  ];
}
