// Completion, hover help, signature help and going to a definition, as CodeMirror's extensions.
import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from '@codemirror/autocomplete';
import {
  EditorState,
  type Extension,
  Prec,
  StateEffect,
  StateField,
  type Transaction,
} from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { Answers, Help, Spot, Suggestion } from './protocol.ts';
import type { Service } from './service.ts';
import { elementOf, HelpWords } from './words.tsx';

export type Definition = NonNullable<ReturnType<Answers['definition']>>;

const SIGNATURE_MS = 150;
const WORD = /[\p{L}\p{N}_$]*/u;

const tooltipOf = (help: Help, pos: number): Tooltip => ({
  pos,
  above: true,
  create: () => ({ dom: elementOf(<HelpWords {...help} />) }),
});

const isTyping = (change: Transaction) => change.isUserEvent('input') || change.isUserEvent('delete');

const showHelp = StateEffect.define<Tooltip | null>();
/** The help at the caret. */
const helpField = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, change) {
    for (const effect of change.effects) if (effect.is(showHelp)) return effect.value;
    if (shown && isTyping(change)) return { ...shown, pos: change.changes.mapPos(shown.pos) };
    return change.selection || change.docChanged ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

export function helpFor(
  path: string,
  { ask }: Service,
  onDefinition: (found: Definition) => void,
): Extension {
  const spotOf = ({ doc, selection }: EditorState, at = selection.main.head): Spot => ({
    path,
    text: doc.toString(),
    at,
  });

  /** The import follows the name at once, since what is typed meanwhile must come after the name. */
  const importing = (asked: Spot, { label, entry }: Suggestion): Completion['apply'] =>
    async function apply(view, completion, from, to) {
      view.dispatch({
        ...insertCompletionText(view.state, label, from, to),
        annotations: pickedCompletion.of(completion),
      });
      const { imports = [] } = (await ask('details', asked, entry)) ?? {};
      const head = asked.text.slice(0, Math.max(0, ...imports.map((one) => one.to)));
      const isAsItWas = view.contentDOM.dataset.file === path && view.state.sliceDoc(0, head.length) === head;
      const changes = view.state.changes(isAsItWas ? imports : []);
      view.dispatch({
        changes,
        selection: view.state.selection.map(changes, 1),
        userEvent: 'input.complete',
      });
    };

  const suggest: CompletionSource = async (context) => {
    const word = context.matchBefore(WORD);
    const isWanted =
      context.explicit || /^\P{N}/u.test(word?.text ?? '') || context.matchBefore(/[^\d.]\.|\w\d+\./);
    const spot = spotOf(context.state, context.pos);
    const found = isWanted && (await ask('suggestions', spot));
    if (!found) return null;
    const options = found.list.map((one) => ({
      label: one.label,
      detail: one.from,
      boost: 50 - one.rank * 3,
      apply: one.from ? importing(spot, one) : undefined,
      async info() {
        const help = await ask('details', spot, one.entry);
        return help ? elementOf(<HelpWords {...help} />) : null;
      },
    }));
    return { from: found.from ?? word?.from ?? context.pos, options, validFor: /^[\p{L}\p{N}_$]+$/u };
  };

  async function helpAtCaret(view: EditorView, kinds: ('hover' | 'signature')[]) {
    const { doc, selection } = view.state;
    let help: Help | undefined;
    for (const kind of kinds) help ??= await ask(kind, spotOf(view.state));
    if (view.state.doc !== doc || !view.state.selection.eq(selection) || !view.hasFocus) return;
    view.dispatch({ effects: showHelp.of(help ? tooltipOf(help, selection.main.head) : null) });
  }

  async function goToDefinition({ state }: EditorView, at?: number) {
    const found = await ask('definition', spotOf(state, at));
    if (found) onDefinition(found);
  }

  function hide(view: EditorView) {
    if (view.state.field(helpField, false)) view.dispatch({ effects: showHelp.of(null) });
    return false;
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const sources = [{ autocomplete: suggest }];
  return [
    EditorState.languageData.of(() => sources),
    helpField,
    hoverTooltip(async ({ state }, at) => {
      const help = await ask('hover', spotOf(state, at));
      return help ? { ...tooltipOf(help, help.from), end: help.to } : null;
    }),
    EditorView.updateListener.of(({ view, state, transactions }) => {
      if (!transactions.some(isTyping)) return;
      const { head } = state.selection.main;
      if (!state.field(helpField) && !/[(,] ?$/.test(state.sliceDoc(Math.max(0, head - 2), head))) return;
      clearTimeout(timer);
      timer = setTimeout(
        () => view.contentDOM.dataset.file === path && helpAtCaret(view, ['signature']),
        SIGNATURE_MS,
      );
    }),
    Prec.highest(
      keymap.of([
        { key: 'Escape', run: hide },
        { key: 'Mod-i', run: (view) => !!helpAtCaret(view, ['hover', 'signature']) },
        ...['F12', 'Mod-b'].map((key) => ({ key, run: (view: EditorView) => !!goToDefinition(view) })),
      ]),
    ),
    EditorView.domEventHandlers({
      blur: (_, view) => hide(view),
      mousedown(event, view) {
        const at = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return at !== null && !!goToDefinition(view, at);
      },
    }),
  ];
}
