import { syntaxTree } from '@codemirror/language';
import type { Extension, Range } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** Only those that are drawn. */
export function* linesIn({ state: { doc }, viewport }: EditorView, from: number, to: number) {
  const last = doc.lineAt(Math.min(to, viewport.to)).number;
  for (let at = doc.lineAt(Math.max(from, viewport.from)).number; at <= last; at++) yield doc.line(at);
}

/** Keeps decorations fresh for what is drawn. With `isolates`, the caret knows that they have a direction of their own. */
export function decorating(find: (view: EditorView) => Range<Decoration>[], isolates: boolean): Extension {
  const plugin = ViewPlugin.define((view) => ({
    found: Decoration.set(find(view), true),
    update({ docChanged, viewportChanged, state, startState }: ViewUpdate) {
      if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
        this.found = Decoration.set(find(view), true);
    },
  }));
  const found = (view: EditorView) => view.plugin(plugin)?.found ?? Decoration.none;
  return isolates
    ? [plugin, EditorView.outerDecorations.of(found), EditorView.bidiIsolatedRanges.of(found)]
    : [plugin, EditorView.decorations.of(found)];
}

const MOST_HANGING = 24;

/** A line that wraps goes on further in than it began, so the code keeps its shape in a narrow editor. */
export const hangingLines: Extension = decorating(
  (view) =>
    [...linesIn(view, 0, view.state.doc.length)].flatMap(({ from, text }) => {
      if (text.startsWith('\t')) return [];
      const hang = Math.min(text.search(/[^ ]|$/), MOST_HANGING) + 4;
      const style = `padding-left: calc(${hang}ch + 6px); text-indent: -${hang}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  false,
);
