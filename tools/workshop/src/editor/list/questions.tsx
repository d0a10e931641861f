import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Files } from '../../files.ts';
import type { PanelProps } from '../../panel.ts';
import { Fault } from '../../task.tsx';
import { Question } from '../question.tsx';
import { sayIn } from '../words.ts';
import { copying, creating, deleting, isWithin, pathsIn, renaming } from './changes.ts';
import { refuseBadPath, withEnding } from './names.ts';
import { folderOf } from './rows.ts';

export type Asked =
  | { kind: 'new' | 'rename' | 'delete'; path: string }
  | { kind: 'replace'; uploads: Files }
  | { kind: 'refused'; fault: unknown };

/** It starts with the name selected, but not the folder or the ending. */
function NameField({ label, path }: { label: string; path: string }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const [start, dot] = [folderOf(path).length, path.lastIndexOf('.')];
    field.current?.setSelectionRange(start, dot > start ? dot : path.length);
  }, [path]);
  return (
    <label class="stack">
      {label}
      <input
        ref={field}
        name="path"
        dir="ltr"
        defaultValue={path}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </label>
  );
}

const typedIn = (form: FormData) => `${form.get('path')}`.trim().normalize('NFC');

export function addUploads({ project, showPlace }: PanelProps, uploads: Files): void {
  project.change(uploads);
  const [file] = uploads.keys();
  if (file) showPlace({ file });
}

export function ListQuestion(props: PanelProps & { asked: Asked; onClose(): void }) {
  const { project, language, place, showPlace, asked, onClose } = props;
  const say = sayIn(language);
  const common = { language, onClose };

  if (asked.kind === 'refused')
    return (
      <Question {...common} title={say('upload.refused')}>
        <Fault fault={asked.fault} language={language} />
      </Question>
    );

  if (asked.kind === 'replace') {
    const files = [...asked.uploads.keys()].filter((path) => project.files().has(path)).join(', ');
    const act = () => addUploads(props, asked.uploads);
    return (
      <Question {...common} title={say('replace.ask')} yes={{ label: say('replace'), act }}>
        <p>{say('replace.help', { files })}</p>
      </Question>
    );
  }

  const { kind, path } = asked;
  function create(form: FormData) {
    refuseBadPath(typedIn(form), []);
    const file = withEnding(typedIn(form));
    project.change(creating(project.files(), file));
    showPlace({ file });
  }
  function rename(form: FormData) {
    project.change((form.has('copy') ? copying : renaming)(project.files(), path, typedIn(form)));
    showPlace({
      file: isWithin(place.file, path) ? typedIn(form) + place.file.slice(path.length) : place.file,
    });
  }
  function remove() {
    project.change(deleting(project.files(), path));
    const instead = project.files().has('README.md') ? 'README.md' : 'package.json';
    showPlace({ file: isWithin(place.file, path) ? instead : place.file });
  }

  if (kind === 'new')
    return (
      <Question {...common} title={say('new')} yes={{ label: say('new.do'), act: create }}>
        <NameField label={say('name')} path={path} />
        <p class="quiet">{say('new.help', { example: 'levels/first.js' })}</p>
      </Question>
    );
  if (kind === 'rename')
    return (
      <Question
        {...common}
        title={say('rename.ask', { file: path })}
        yes={{ label: say('rename'), act: rename }}
      >
        <NameField label={say('name')} path={path} />
        <label>
          <input type="checkbox" name="copy" /> {say('rename.copy')}
        </label>
        <p class="quiet">{say('rename.help')}</p>
      </Question>
    );
  return (
    <Question
      {...common}
      title={say('delete.ask', { file: path })}
      yes={{ label: say('delete'), act: remove }}
    >
      {!project.files().has(path) && (
        <p>{say('delete.folder', { count: pathsIn(project.files(), path).length })}</p>
      )}
      <p>{say('delete.help')}</p>
    </Question>
  );
}
