import { useState } from 'preact/hooks';
import { scopeOf, zipEngine } from '../duel/package.ts';
import { saveFile } from '../page/transfer.ts';
import type { Open } from './lesson.tsx';
import { Sentence } from './sentence.tsx';

/** Offers the files that last passed as a package. */
export function Download({ player: { say, progress, source }, lesson, place }: Open<'code'>) {
  const [note, setNote] = useState<'bad id' | 'downloaded'>();

  function download(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const id = scopeOf(`${form.get('id')}`);
    setNote(id ? 'downloaded' : 'bad id');
    if (!id) return;
    const { starter, duel = '' } = lesson.exercise;
    const passed = progress.of(place).passed?.files;
    const files = Object.entries(starter).map(([name, text]) => [name, passed?.[name] ?? text]);
    const author = { id, name: `${form.get('author')}`.trim() || id };
    saveFile(`${id}-engine.zip`, new Uint8Array(zipEngine(Object.fromEntries(files), duel, author, source)));
  }

  return (
    <form class="box download" onSubmit={download}>
      <h2>{say('your package')}</h2>
      <div class="row">
        <label>
          {say('your name')}
          <input name="author" dir="auto" maxLength={100} />
        </label>
        <label>
          {say('your id')}
          <input
            name="id"
            dir="ltr"
            autocapitalize="none"
            spellcheck={false}
            aria-invalid={note === 'bad id'}
          />
        </label>
        <button type="submit" class="primary">
          {say('download')}
        </button>
      </div>
      <p role="status">
        {note && (
          <Sentence text={say(note)} code={{ check: 'manyhands check .', publish: 'manyhands publish' }} />
        )}
      </p>
    </form>
  );
}
