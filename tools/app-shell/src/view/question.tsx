import { Modal } from '@manyhands/page-kit';
import type { ViewProps } from './words.ts';

/** Asks before an unfinished game is erased. Enter and Escape both keep it. */
export function EraseQuestion({ shell, say }: ViewProps) {
  // The second half of a double click is no answer.
  const answer =
    (erase: boolean) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && shell.answer(erase);
  return (
    <Modal class="card" aria-labelledby="manyhands-erase" onDismiss={() => shell.answer(false)}>
      <p id="manyhands-erase">{say('erase?')}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={answer(false)}>
          {say('keep')}
        </button>
        <button type="button" onClick={answer(true)}>
          {say('erase')}
        </button>
      </div>
    </Modal>
  );
}
