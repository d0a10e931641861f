import { history } from '@codemirror/commands';
import {
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
  type Transaction,
} from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Place } from '../../panel.ts';
import { setupFor } from './setup.ts';
import { editableText, isSame, splicesBetween, withText } from './text.ts';

/** A file that has been open. */
interface Sheet {
  path: string;
  state: EditorState;
  scroll?: StateEffect<unknown>;
  /** The file as it was last seen outside the editor. */
  seen: Uint8Array;
  /** What was saved since, and has not come back yet. A classmate's file comes back late, through its patch. */
  sent: Uint8Array[];
}

export interface Owner {
  extensionsFor(path: string): Extension;
  /** Throws if the change is refused. */
  save(path: string, bytes: Uint8Array): void;
  /** Told after each edit, with the reason if it was refused. */
  onEdit(refusal?: unknown): void;
}

const [undoing, settings] = [new Compartment(), new Compartment()];

/** One editor, which keeps each file's caret, scroll and undo history. */
export function createSheets(owner: Owner) {
  const sheets = new Map<string, Sheet>();
  let open: Sheet | undefined;
  const view = new EditorView({ dispatchTransactions });

  /** An edit is saved before it is shown, so the editor never shows what the project refused. */
  function dispatchTransactions(transactions: readonly Transaction[]) {
    const edit = transactions.findLast(({ docChanged }) => docChanged);
    if (!edit || !open) return view.update(transactions);
    if (view.state.readOnly) return;
    const bytes = withText(open.sent.at(-1) ?? open.seen, edit.newDoc.toString());
    open.sent.push(bytes);
    try {
      owner.save(open.path, bytes);
    } catch (refusal) {
      open.sent = open.sent.filter((one) => one !== bytes);
      return owner.onEdit(refusal);
    }
    view.update(transactions);
    owner.onEdit();
  }

  /** Takes in the open file as it is outside the editor. */
  function follow(path: string, bytes: Uint8Array | undefined) {
    if (open?.path !== path || !bytes) return;
    const echo = open.sent.findLastIndex((one) => isSame(one, bytes));
    if (echo < 0 && isSame(open.seen, bytes)) return;
    const text = echo < 0 ? editableText(bytes) : '';
    if (text === undefined) return;
    open.seen = bytes;
    open.sent = echo < 0 ? [] : open.sent.slice(echo + 1);
    if (echo >= 0) return;
    const changes = splicesBetween(view.state.doc.toString(), text);
    if (changes.length === 0) return;
    // The steps of undo were made for another version, and would mix it into this one.
    view.update([view.state.update({ changes, effects: undoing.reconfigure([]) })]);
    view.dispatch({ effects: undoing.reconfigure(history()) });
  }

  function close() {
    if (open) Object.assign(open, { state: view.state, scroll: view.scrollSnapshot() });
    open = undefined;
  }

  function show(path: string, bytes: Uint8Array, first: Extension) {
    close();
    const extensions = [owner.extensionsFor(path), setupFor(path), undoing.of(history()), settings.of([])];
    open = sheets.get(path) ?? {
      path,
      state: EditorState.create({ doc: editableText(bytes), extensions }),
      seen: bytes,
      sent: [],
    };
    sheets.set(path, open);
    view.setState(open.state.update({ effects: settings.reconfigure(first) }).state);
    view.dispatch({ effects: open.scroll ?? EditorView.scrollIntoView(0) });
    follow(path, bytes);
  }

  function goTo({ line, column }: Place) {
    if (!line) return;
    const { from, to, text } = view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
    const anchor = Math.min(to, from + Math.max(0, column ? column - 1 : text.search(/\S/)));
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  const set = (extension: Extension) => view.dispatch({ effects: settings.reconfigure(extension) });

  return { view, show, close, follow, goTo, set, openPath: () => open?.path };
}

export type Sheets = ReturnType<typeof createSheets>;
