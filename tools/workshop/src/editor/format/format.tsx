import { isolateHistory } from '@codemirror/commands';
import { StateField, Transaction } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { InputError } from '@manyhands/languages';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Files } from '../../files.ts';
import { scriptOf } from '../../parts.ts';
import { useTask } from '../../task.tsx';
import { connect } from '../calls.ts';
import { editableText, splicesBetween } from '../code/text.ts';
import { endingOf, isInstalled, isScript } from '../kinds.ts';
import { Question } from '../question.tsx';
import { phrase, sayIn } from '../words.ts';
import type { Formatter } from './worker.ts';

const PARSERS = new Map(Object.entries({ json: 'json', md: 'markdown', css: 'css', html: 'html' }));

/** Nothing for a classmate's file, where any change costs the points for using it. */
export function parserOf(path: string): string | undefined {
  if (isInstalled(path)) return undefined;
  if (/(^|\/)package(-lock)?\.json$/.test(path)) return 'json-stringify';
  if (isScript(path)) return endingOf(path).includes('ts') ? 'babel-ts' : 'babel';
  return PARSERS.get(endingOf(path));
}

/** Whether the student has changed the file by hand, since it was opened or last pasted whole or replaced. */
export const isTypedIn = StateField.define<boolean>({
  create: () => false,
  update(before, change) {
    if (!change.docChanged) return before;
    let added = 0;
    change.changes.iterChanges((_from, _to, from, to) => {
      added += to - from;
    });
    const isWhole = change.newDoc.length === 0 || (added > 1 && added >= change.newDoc.length - 2);
    if (isWhole || !change.annotation(Transaction.userEvent)) return false;
    return before || change.isUserEvent('input.type') || change.isUserEvent('delete');
  },
});

/** A copy of a classmate's code earns its user points only while it is the same. So a file that may be one is asked about. */
function mayBeCopy({ state }: EditorView, path: string, installed: Files): boolean {
  if (!isScript(path)) return false;
  const text = state.doc.toString();
  return (
    !state.field(isTypedIn) ||
    [...installed].some(([other, bytes]) => isScript(other) && editableText(bytes) === text)
  );
}

export function useFormat(view: EditorView, path: string, installed: Files, language: string) {
  const task = useTask();
  const [agreeing, setAgreeing] = useState<{ apply(): void }>();
  const worker = useRef<ReturnType<typeof connect<Formatter>> | undefined>(undefined);
  useEffect(() => () => worker.current?.stop(), []);
  const say = sayIn(language);

  async function format() {
    const [{ doc, selection, readOnly }, parser] = [view.state, parserOf(path)];
    if (readOnly || !parser) return;
    const script = !worker.current && (await scriptOf('format').catch(() => undefined));
    if (script) worker.current = connect<Formatter>(script);
    const done = await worker.current
      ?.call('format', doc.toString(), parser, selection.main.head)
      .catch(() => undefined);
    if (!done || !('formatted' in done))
      throw new InputError(
        done?.line ? phrase('format.syntax', { line: `${done.line}` }) : phrase('format.failed'),
      );
    const { formatted, cursorOffset } = done;
    const changes = splicesBetween(doc.toString(), formatted);
    function apply() {
      if (view.state.doc !== doc) return;
      const anchor = Math.max(0, Math.min(cursorOffset, formatted.length));
      view.dispatch({ changes, selection: { anchor }, annotations: isolateHistory.of('full') });
      view.focus();
    }
    if (view.state.doc === doc && changes.length > 0 && mayBeCopy(view, path, installed))
      setAgreeing({ apply });
    else apply();
  }

  const question = agreeing && (
    <Question
      title={say('format.ask', { file: path })}
      language={language}
      yes={{ label: say('format'), act: agreeing.apply }}
      onClose={() => setAgreeing(undefined)}
    >
      <p>{say('format.untyped')}</p>
    </Question>
  );
  /** A refusal goes to `onDone`. */
  const run = (onDone: (refusal?: unknown) => void) => task.run(() => format().then(() => onDone(), onDone));
  return { run, question, isBusy: task.isBusy };
}
