import { setDiagnostics } from '@codemirror/lint';
import type { EditorView } from '@codemirror/view';
import { useState } from 'preact/hooks';
import type { PanelProps, Place } from '../../panel.ts';
import { sayIn } from '../words.ts';
import type { Checked, Service } from './service.ts';
import { elementOf, ProblemWords } from './words.tsx';

const allErrors = ({ checked }: Service) =>
  [...checked]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([file, { problems }]) => problems.map((problem) => ({ file, ...problem })));

/** The one after a position, in any file, going round. */
export function nextError(service: Service, path: string, at: number): Place | undefined {
  const all = allErrors(service);
  return all.find(({ file, from }) => file > path || (file === path && from > at)) ?? all[0];
}

/** Errors that were found in an older text stay where the editor has moved them. */
export function underline(view: EditorView, checked: Checked | undefined, language: string): void {
  if (checked && checked.text !== view.state.doc.toString()) return;
  const diagnostics = (checked?.problems ?? []).map((problem) => ({
    from: problem.from,
    to: problem.to,
    severity: 'error' as const,
    message: problem.message ?? '',
    renderMessage: () => elementOf(<ProblemWords {...{ problem, language }} />),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Under the editor: how many errors the project has, their list, and the one in the caret's line. */
export function Errors({
  service,
  line,
  language,
  place,
  showPlace,
}: PanelProps & { service: Service; line: number }) {
  const say = sayIn(language);
  const [isListed, setListed] = useState(false);
  const all = allErrors(service);
  const inFile = all.filter(({ file }) => file === place.file);
  const problem = inFile.find((one) => one.line === line);
  const isOpen = isListed && all.length > 0;
  return (
    <div class="editor-errors" data-checked={service.progress.isDone}>
      <div class="editor-foot">
        {all.length > 0 ? (
          <button
            type="button"
            class="fault"
            title="F8"
            aria-expanded={isOpen}
            onClick={() => setListed(!isListed)}
          >
            {say('errors', { count: all.length })}
          </button>
        ) : (
          <span class="quiet">{say(service.progress.isRead ? 'errors.none' : 'errors.waiting')}</span>
        )}
        <p class="grow" aria-live="polite">
          {problem && <ProblemWords {...{ problem, language }} />}
        </p>
        <p id="editor-way-out" class="quiet" hidden={!!problem}>
          {say('way-out')}
        </p>
      </div>
      {isOpen && (
        <ul aria-label={say('errors.list')}>
          {all.map((problem) => (
            <li key={`${problem.file} ${problem.from}`}>
              <button type="button" onClick={() => showPlace({ ...problem })}>
                <code>{`${problem.file}:${problem.line}`}</code>
                <ProblemWords {...{ problem, language }} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
