import { Modal } from '@manyhands/page-kit';
import { useMemo } from 'preact/hooks';
import type { ViewProps } from './words.ts';

const DOUBLE_TAP_MS = 500;

/** Asks before an unfinished game is erased. Enter and Escape both keep it. */
export function EraseQuestion({ shell, say }: ViewProps) {
  // The second half of a double click is no answer. Phones do not count taps, so there the time tells.
  const readyAt = useMemo(
    () => performance.now() + (matchMedia('(hover: none)').matches ? DOUBLE_TAP_MS : 0),
    [],
  );
  const answer =
    (erase: boolean) =>
    ({ detail }: MouseEvent) =>
      detail < 2 && (!erase || performance.now() >= readyAt) && shell.answer(erase);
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
