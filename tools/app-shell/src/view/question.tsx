import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ViewProps } from './words.ts';

/** Asks before an unfinished game is erased. Enter and Escape both keep it. */
export function EraseQuestion({ shell, say }: ViewProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => () => dialog.current?.close(), []);
  // The second half of a double click is no answer.
  const answer =
    (erase: boolean) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && shell.answer(erase);
  return (
    <dialog ref={dialog} class="card" aria-labelledby="manyhands-erase" onCancel={() => shell.answer(false)}>
      <p id="manyhands-erase">{say('erase?')}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={answer(false)}>
          {say('keep')}
        </button>
        <button type="button" onClick={answer(true)}>
          {say('erase')}
        </button>
      </div>
    </dialog>
  );
}
