import { useState } from 'preact/hooks';
import { LONGEST_MESSAGE, uncommitted } from '../history.ts';
import { Diff } from './diff.tsx';
import type { PanelProps } from './words.tsx';

export function ChangesPanel({ own, say, act }: PanelProps) {
  const { head, working, pending } = own;
  const [message, setMessage] = useState('');
  const [unticked, setUnticked] = useState<string[]>([]);
  const changed = uncommitted(own);
  const isTicked = (file: string) => !!pending || !unticked.includes(file);
  const toggle = (file: string) =>
    setUnticked(isTicked(file) ? [...unticked, file] : unticked.filter((other) => other !== file));

  async function commit(event: Event) {
    event.preventDefault();
    if (!(await act({ commit: message, only: changed.filter(isTicked) }))) return;
    setMessage('');
    setUnticked([]);
  }

  return (
    <section class="panel" aria-label={say('changes')}>
      <p class="title">{say('changes')}</p>
      <form class="row" onSubmit={commit}>
        <input
          type="text"
          class="message"
          data-git="message"
          dir={message || pending ? 'auto' : undefined}
          aria-label={say('message')}
          placeholder={pending?.message ?? say('message-hint')}
          maxLength={LONGEST_MESSAGE}
          value={message}
          onInput={({ currentTarget }) => setMessage(currentTarget.value)}
        />
        <button type="submit" class="primary" data-git="commit">
          {say('commit')}
        </button>
        {pending && (
          <button type="button" data-git="abort" onClick={() => act('abort')}>
            {say('abort')}
          </button>
        )}
      </form>
      {!changed.length && <p class="quiet">{say('no-changes')}</p>}
      {changed.map((file) => (
        <div key={file}>
          <div class="row change">
            <label class="row">
              <input
                type="checkbox"
                data-tick={file}
                aria-label={say('include', { file })}
                checked={isTicked(file)}
                disabled={!!pending}
                onChange={() => toggle(file)}
              />
              <code dir="ltr">{file}</code>
            </label>
            {!pending && (
              <button
                type="button"
                data-discard={file}
                aria-label={say('discard-file', { file })}
                onClick={() => act({ discard: file })}
              >
                {say('discard')}
              </button>
            )}
          </div>
          <Diff before={head?.files.get(file)} after={working.get(file)} among={changed.length} say={say} />
        </div>
      ))}
    </section>
  );
}
