import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Say } from './words.tsx';

interface AskProps {
  name: string;
  opener: string;
  question: string;
  confirm: string;
  say: Say;
  /** A field named `answer`, if the question is more than yes or no. */
  children?: ComponentChildren;
  /** Resolves to whether the question is settled. */
  answer(text: string): Promise<boolean>;
}

/** A button that opens a one-line form in place, and takes the focus back when it closes. */
export function Ask({ name, opener, question, confirm, say, children, answer }: AskProps) {
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('input, select, button')?.focus(), [isOpen]);

  function close() {
    setOpen(false);
    button.current?.focus();
  }
  async function submit(event: Event) {
    event.preventDefault();
    if (await answer(String(new FormData(form.current ?? undefined).get('answer') ?? ''))) close();
  }

  return (
    <>
      <button
        type="button"
        ref={button}
        data-git={name}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {opener}
      </button>
      {isOpen && (
        <form
          class="ask row"
          ref={form}
          data-git={`${name}-form`}
          onSubmit={submit}
          onKeyDown={({ key }) => key === 'Escape' && close()}
        >
          {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children */}
          <label class="row">
            {question}
            {children}
          </label>
          <button type="submit" class="primary">
            {confirm}
          </button>
          <button type="button" onClick={close}>
            {say('cancel')}
          </button>
        </form>
      )}
    </>
  );
}

export const NameField = () => (
  <input name="answer" type="text" dir="ltr" autocomplete="off" autocapitalize="off" spellcheck={false} />
);
