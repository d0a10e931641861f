import { Modal } from '@manyhands/page-kit';
import type { ComponentChildren } from 'preact';
import { Fault, useTask } from '../task.tsx';
import { sayIn } from './words.ts';

interface QuestionProps {
  title: string;
  language: string;
  /** The button that agrees, and what it does. If that throws, the question stays and says why. */
  yes?: { label: string; act(form: FormData): unknown };
  onClose(): void;
  children: ComponentChildren;
}

export function Question({ title, language, yes, onClose, children }: QuestionProps) {
  const task = useTask();
  function onSubmit(event: Event) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void task.run(() => {
      yes?.act(form);
      onClose();
    });
  }
  return (
    <Modal class="editor-question" aria-label={title} onDismiss={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <h2>{title}</h2>
        {children}
        <Fault fault={task.fault} language={language} />
        <div class="row">
          <button type="button" onClick={onClose}>
            {sayIn(language)(yes ? 'cancel' : 'close')}
          </button>
          {yes && (
            <button type="submit" class="primary">
              {yes.label}
            </button>
          )}
        </div>
      </form>
    </Modal>
  );
}
