import { history, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { editingBasics } from '../code/editing.ts';

interface EditorProps {
  name: string;
  text: string;
  isReadOnly: boolean;
  label: string;
  /** A new object moves the caret to that line. */
  jump?: { line: number };
  onEdit(text: string, before: string): void;
  onSubmit(): void;
}

const fromOutside = Annotation.define<true>();
const labelling = new Compartment();

/** One file at a time, each with its own caret and undo history. Tab is left alone, so that it moves the focus. */
export function Editor(props: EditorProps) {
  const { name, text, isReadOnly, label, jump } = props;
  const latest = useRef(props);
  latest.current = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const states = useRef(new Map<string, EditorState>());

  function submit() {
    latest.current.onSubmit();
    return true;
  }

  const createState = () =>
    EditorState.create({
      doc: text,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run: submit }]),
        editingBasics(),
        history(),
        /\.(md|txt)$/i.test(name) ? [] : javascriptLanguage,
        labelling.of([]),
        EditorState.readOnly.of(isReadOnly),
        EditorView.updateListener.of(({ docChanged, transactions, state, startState }) => {
          if (!docChanged || transactions.some((change) => change.annotation(fromOutside))) return;
          latest.current.onEdit(state.doc.toString(), startState.doc.toString());
        }),
      ],
    });

  useLayoutEffect(() => {
    const created = new EditorView({ parent: parent.current ?? undefined });
    view.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    const shown = view.current;
    shown?.setState(states.current.get(name) ?? createState());
    return () => void (shown && states.current.set(name, shown.state));
  }, [name]);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    view.current?.dispatch({ effects: labelling.reconfigure(attributes) });
  }, [name, label]);

  // A reset, an import or another tab has changed the file. It can be undone, apart from the typing before it.
  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: [fromOutside.of(true), isolateHistory.of('full')],
    });
  }, [name, text]);

  useLayoutEffect(() => {
    if (!jump || !view.current) return;
    const { doc } = view.current.state;
    view.current.dispatch({
      selection: { anchor: doc.line(Math.min(jump.line, doc.lines)).to },
      scrollIntoView: true,
    });
    view.current.focus();
  }, [jump]);

  return (
    <div class={isReadOnly ? 'editor locked' : 'editor'} role="tabpanel" aria-label={name} ref={parent} />
  );
}
