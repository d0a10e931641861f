import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** What every editor of code has. `code.css` styles it, inside an element of the class `editor`. */
export const editingBasics = (): Extension => [
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  syntaxHighlighting(classHighlighter),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
  EditorView.darkTheme.of(true),
  EditorView.lineWrapping,
];
