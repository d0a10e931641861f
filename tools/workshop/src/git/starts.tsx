import { messageOf } from '@manyhands/languages';
import { useState } from 'preact/hooks';
import { type Files, manifestOf } from '../files.ts';
import type { StartProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { loadGit } from './load.ts';
import { type Asked, Question } from './question.tsx';
import { withoutScope } from './shared.ts';
import { useShared } from './use-shared.ts';
import { sayIn } from './words.ts';

/** A partner's shared project, and a project from a file. */
export function GitStarts({ projects, classroom, language, onOpen }: StartProps) {
  const say = sayIn(language);
  const task = useTask();
  const [asked, ask] = useState<Asked>();
  const waiting = useShared(classroom).filter(
    ({ name }) => !projects.list().some((own) => withoutScope(own.name) === name),
  );
  const add = async (files: Files) => onOpen(await projects.add(files));

  async function offer(files: Files) {
    const name = manifestOf(files)?.name ?? '';
    if (!name || !projects.list().some((own) => own.name === name)) return add(files);
    const answers: Asked['answers'] = [[say('keep-both'), () => task.run(() => add(files))]];
    ask({ title: say('have-it', { name }), text: say('have-it-text'), answers });
  }

  function upload({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const chosen = [...(field.files ?? [])];
    field.value = '';
    if (!chosen.length) return;
    void task.run(async () => {
      const { files, whyNoHistory } = await (await loadGit()).readUpload(chosen, classroom.student);
      if (!whyNoHistory) return offer(files);
      const text = `${messageOf(whyNoHistory, language)} ${say('no-history-text')}`;
      ask({
        title: say('no-history'),
        text,
        answers: [[say('files-only'), () => task.run(() => offer(files))]],
      });
    });
  }

  const join = (name: string) =>
    task.run(async () => add(await (await loadGit()).cloneShared(classroom, name)));

  return (
    <div class="stack git-starts">
      {waiting.length > 0 && (
        <section class="stack">
          <h2>{say('shared-projects')}</h2>
          <div class="row">
            {waiting.map(({ name }) => (
              <button key={name} type="button" class="primary" onClick={() => join(name)}>
                {say('open-shared', { name: `@${classroom.student.team}/${name}` })}
              </button>
            ))}
          </div>
        </section>
      )}
      <section class="stack">
        <h2>{say('from-computer')}</h2>
        <div class="row">
          <label class="button">
            {say('upload-zip')}
            <input type="file" id="upload-zip" accept=".zip,application/zip" onChange={upload} />
          </label>
          <label class="button">
            {say('upload-folder')}
            <input type="file" id="upload-folder" {...{ webkitdirectory: true }} onChange={upload} />
          </label>
          <span class="quiet" role="status">
            {task.isBusy && say('opening')}
          </span>
        </div>
      </section>
      <Fault fault={task.fault} language={language} />
      {asked && <Question asked={asked} language={language} close={() => ask(undefined)} />}
    </div>
  );
}
