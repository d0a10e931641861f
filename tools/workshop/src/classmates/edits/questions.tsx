import { Modal } from '@manyhands/page-kit';
import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { PanelProps } from '../../panel.ts';
import type { Edit } from '../install/patching.ts';
import { sayIn } from '../words.ts';
import { canUndo, undoEdits } from './save.ts';

interface QuestionProps {
  title: string;
  /** The words of the button that changes nothing, which has the focus, and of the other. */
  no: string;
  yes: string;
  onAnswer(isYes: boolean): void;
  children: ComponentChildren;
}

export function Question({ title, no, yes, onAnswer, children }: QuestionProps) {
  const id = useId();
  return (
    <Modal class="mates-question" aria-labelledby={id} onDismiss={() => onAnswer(false)}>
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
        <div class="row">
          <button type="button" class="primary" onClick={() => onAnswer(false)}>
            {no}
          </button>
          <button type="button" onClick={() => onAnswer(true)}>
            {yes}
          </button>
        </div>
      </div>
    </Modal>
  );
}

export function UndoEdits({
  project,
  language,
  name,
  dependency,
  edit,
}: PanelProps & { name: string; dependency: string; edit: Edit }) {
  const say = sayIn(language);
  const [isAsking, setAsking] = useState(false);
  if (project.isReadOnly) return null;
  if (!canUndo(edit.patches)) return <p class="quiet">{say('undo.by-hand')}</p>;
  function onAnswer(isYes: boolean) {
    setAsking(false);
    if (isYes) undoEdits(project, dependency, edit.patches);
  }
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        {say('undo')}
      </button>
      {isAsking && (
        <Question
          title={say('undo.ask', { name })}
          no={say('undo.no')}
          yes={say('undo.yes')}
          onAnswer={onAnswer}
        >
          <p>{say('undo.means')}</p>
        </Question>
      )}
    </>
  );
}
