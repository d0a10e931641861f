// Code runs left to right. Persian and Hebrew inside it are set apart, so that they neither break nor swap their neighbours.
import { syntaxTree } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, Direction, EditorView } from '@codemirror/view';
import { decorating, linesIn } from './decorating.ts';

type Node = ReturnType<typeof syntaxTree>['topNode'];

const RTL = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const WORDS =
  /String(Literal)?$|Comment$|^(PropertyName|AttributeValue|Text|VariableName|VariableDefinition)$/;
/** In one line of a string or a comment: what opens it, and its words. */
const INSIDE = /^(\s*(?:['"`]|\/\/+|\/?\*+|<!--)?\s*)(.*?)\s*(?:['"`]|\*\/|-->)?$/;

const isolate = (dir: string, bidiIsolate: Direction, name: string) =>
  Decoration.mark({ attributes: { dir }, bidiIsolate, class: name });
const RTL_WORDS = isolate('rtl', Direction.RTL, 'editor-prose');
const LTR_WORDS = isolate('ltr', Direction.LTR, '');
const RTL_LINE = Decoration.line({ attributes: { dir: 'rtl' }, class: 'editor-prose' });

/** By its first letter, or by most of its words. */
function readsRightToLeft(text: string): boolean {
  const words = text.replace(/`[^`]*`|\]\([^)]*\)/g, '').match(/\p{L}+/gu) ?? [];
  return RTL.test(words[0] ?? '') || words.filter((word) => RTL.test(word)).length * 2 > words.length;
}

function inCode(view: EditorView): Range<Decoration>[] {
  const found: Range<Decoration>[] = [];
  function setApart(from: number, to: number) {
    for (const line of linesIn(view, from, to)) {
      const start = Math.max(from, line.from);
      const text = view.state.sliceDoc(start, Math.min(to, line.to));
      if (!RTL.test(text)) continue;
      const [, opening = '', words = ''] = INSIDE.exec(text) ?? [];
      const [mark, at] = [readsRightToLeft(words) ? RTL_WORDS : LTR_WORDS, start + opening.length];
      if (words) found.push(mark.range(at, at + words.length));
    }
  }
  function enter({ name, from, to, node }: { name: string; from: number; to: number; node: Node }) {
    // The code in a Markdown file has a tree of its own.
    const block = name === 'FencedCode' && node.getChild('CodeText');
    if (block) node.enter(block.from, 1)?.cursor().iterate(enter);
    if (!WORDS.test(name)) return;
    let at = from;
    for (const code of node.getChildren('Interpolation')) {
      setApart(at, code.from);
      at = code.to;
    }
    setApart(at, to);
  }
  syntaxTree(view.state).iterate({ ...view.viewport, enter });
  return found;
}

const CODE_BLOCK = /^(FencedCode|CodeBlock)$/;

function proseLines(view: EditorView): Range<Decoration>[] {
  const code = new Set<number>();
  syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to }) {
      if (CODE_BLOCK.test(name)) for (const line of linesIn(view, from, to)) code.add(line.from);
    },
  });
  return [...linesIn(view, 0, view.state.doc.length)]
    .filter(({ from, text }) => !code.has(from) && readsRightToLeft(text))
    .map(({ from }) => RTL_LINE.range(from));
}

function codeInProse(view: EditorView): Range<Decoration>[] {
  const found: Range<Decoration>[] = [];
  syntaxTree(view.state).iterate({
    ...view.viewport,
    enter({ name, from, to }) {
      const line = view.state.doc.lineAt(from);
      if (/^(InlineCode|URL)$/.test(name) && to <= line.to && RTL.test(line.text))
        found.push(isolate('ltr', Direction.LTR, 'editor-inline-code').range(from, to));
    },
  });
  return found;
}

export const codeDirection: Extension = decorating(inCode, true);

/** Each line of prose has its own direction. */
export const proseDirection: Extension = [
  EditorView.perLineTextDirection.of(true),
  decorating(proseLines, false),
  decorating(codeInProse, true),
];
