import { useLayoutEffect, useState } from 'preact/hooks';
import { undecided } from '../conflicts.ts';
import { uncommitted } from '../history.ts';
import { Ask, NameField } from './ask.tsx';
import { ConflictBar } from './conflict-bar.tsx';
import type { PanelProps } from './words.tsx';

interface FilesProps extends PanelProps {
  /** A file to bring to the front whenever this changes. */
  suggested?: string;
}

export function FilesPanel({ own, say, act, suggested }: FilesProps) {
  const { working } = own;
  const [wanted, setWanted] = useState(suggested);
  useLayoutEffect(() => {
    if (suggested) setWanted(suggested);
  }, [suggested]);
  const names = [...working.keys()].sort();
  const file = wanted && working.has(wanted) ? wanted : names[0];
  const text = working.get(file ?? '') ?? '';
  const changed = uncommitted(own);
  const inConflict = (name: string) => undecided(own).includes(name);

  async function create(typed: string) {
    const isMade = await act({ create: typed.trim() });
    if (isMade) setWanted(typed.trim());
    return isMade;
  }

  return (
    <section class="panel" aria-label={say('files')}>
      <div class="row tabs">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="tab"
            dir="ltr"
            data-file={name}
            aria-pressed={name === file}
            onClick={() => setWanted(name)}
          >
            {name}
            {changed.includes(name) && (
              <span class={inConflict(name) ? 'mark alarm' : 'mark'} aria-hidden="true" />
            )}
          </button>
        ))}
        <Ask
          name="create"
          opener={say('new-file')}
          question={say('file-name')}
          confirm={say('create')}
          say={say}
          answer={create}
        >
          <NameField />
        </Ask>
        {file && (
          <button type="button" data-git="delete" onClick={() => act({ delete: file })}>
            {say('delete-file')}
          </button>
        )}
      </div>
      {file && inConflict(file) && <ConflictBar {...{ own, file, say, act }} />}
      {file ? (
        <textarea
          key={file}
          data-git="text"
          dir="ltr"
          aria-label={say('text-of', { file })}
          rows={Math.min(14, Math.max(5, text.split('\n').length))}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => act({ write: file, text: currentTarget.value })}
        />
      ) : (
        <p class="quiet">{say('no-files')}</p>
      )}
    </section>
  );
}
