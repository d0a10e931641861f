import { Modal } from '@manyhands/page-kit';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { Program } from '../run/report.ts';
import type { Open } from './context.ts';
import type { Show } from './results.tsx';

/** Of what the code prints while it is played. */
export const MOST_LINES = 3;

export interface PlayProps {
  open: Open;
  program: Program;
  file: string;
  show: Show;
}

interface DialogProps extends PlayProps {
  title: string;
  Stage: ComponentType<PlayProps>;
  onClose(): void;
}

/** Where a learner plays what they wrote. */
export function PlayDialog({ title, Stage, onClose, ...props }: DialogProps) {
  const { say } = props.open.player;
  const [round, setRound] = useState(0);

  const show: Show = (...place) => {
    onClose();
    // The editor can take the focus only once the dialog has gone.
    setTimeout(props.show, 0, ...place);
  };
  return (
    <Modal onDismiss={onClose} aria-label={title}>
      <div class="row actions">
        <h2>{title}</h2>
        <button type="button" class="last" onClick={() => setRound(round + 1)}>
          {say('play again')}
        </button>
        <button type="button" class="primary" onClick={onClose}>
          {say('back to code')}
        </button>
      </div>
      <Stage key={round} {...props} show={show} />
    </Modal>
  );
}
