import { Modal } from '@manyhands/page-kit';
import type { ProjectStore } from '@manyhands/project-store';
import { useWatched } from './watched.ts';
import { sayIn } from './words.ts';

/** Says where each version of the open project's work is, until the student has read it. */
export function Notes({ store, language }: { store: ProjectStore; language: string }) {
  useWatched(store);
  const say = sayIn(language);
  const notes = store.notes(location.hash.slice(1));
  if (notes.length === 0) return null;
  const dismiss = () => {
    for (const note of notes) note.dismiss();
  };
  const title = say(notes.some(({ about }) => about === 'damage') ? 'damaged' : 'two-versions');
  return (
    <Modal class="save-notes" aria-label={title} onDismiss={dismiss}>
      <div class="stack">
        {/* It may open in the middle of typing, and the next space must not press a button. */}
        <h2 tabIndex={-1} autofocus>
          {title}
        </h2>
        {notes.map((note, at) => (
          <p key={at}>
            {note.about === 'file' && say('note.file', { path: note.path, copy: note.copy })}
            {note.about === 'project' && (
              <>
                {say('note.project')}{' '}
                <a href={`#${note.copy}`} onClick={note.dismiss}>
                  {say('open-other')}
                </a>
              </>
            )}
            {note.about === 'damage' && (
              <>
                {say('note.damage')} <code>{note.paths.slice(0, 10).join(', ')}</code>
              </>
            )}
          </p>
        ))}
        <button type="button" class="primary" onClick={dismiss}>
          {say('understood')}
        </button>
      </div>
    </Modal>
  );
}
