import { saveFile } from '@manyhands/page-kit';
import { useState } from 'preact/hooks';
import { scopeOf, zipEngine } from '../duel/package.ts';
import type { LessonFiles } from '../page/files.ts';
import type { Open } from './context.ts';
import { Sentence } from './sentence.tsx';

/** Offers the files, as the editor has them now, as a package. */
export function Download({
  player: { say, progress, source, settings },
  lesson,
  place,
  files,
}: Open<'code'> & { files: LessonFiles }) {
  const [note, setNote] = useState<'bad id' | 'downloaded'>();
  const checked = progress.of(place).passed?.files;
  const isChanged = Object.entries(files.all()).some(([name, text]) => checked?.[name] !== text);

  function download(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const id = scopeOf(`${form.get('id')}`);
    setNote(id ? 'downloaded' : 'bad id');
    if (!id) return;
    const { duel = '' } = lesson.exercise;
    const author = { id, name: `${form.get('author')}`.trim() || id };
    saveFile(`${id}-engine.zip`, new Uint8Array(zipEngine(files.all(), duel, author, source)));
  }

  return (
    <form class="box download" onSubmit={download}>
      <h2>{say('your package')}</h2>
      {isChanged && <p>{say('unchecked')}</p>}
      {settings.api && source.name === '@manyhands/tutorials' && (
        <p>
          <a href={new URL('../workshop', settings.api).href}>{say('to workshop')}</a>
        </p>
      )}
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
