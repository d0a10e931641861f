import './list/list.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type PanelProps, useFiles } from '../panel.ts';
import { useInstalled } from './installed.ts';
import { isHidden, isInstalled, UPLOADED_ENDINGS } from './kinds.ts';
import { isWithin, readUploads } from './list/changes.ts';
import { useDrop } from './list/drop.ts';
import { Icon } from './list/icons.ts';
import { type Asked, addUploads, ListQuestion } from './list/questions.tsx';
import { folderOf, type Row, rowsOf } from './list/rows.ts';
import { Tree } from './list/tree.tsx';
import { useService } from './service/service.ts';
import { sayIn } from './words.ts';

export function FileList(props: PanelProps) {
  const { project, language, place, showPlace } = props;
  const say = sayIn(language);
  const [files, installed] = [useFiles(project), useInstalled(props)];
  const [chosen, choose] = useState(place.file);
  const [turned, setTurned] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [asked, setAsked] = useState<Asked>();

  // The folders around the file that is shown are opened.
  useLayoutEffect(() => {
    const around = [...place.file.matchAll(/\//g)].map(
      ({ index }) => [place.file.slice(0, index), true] as const,
    );
    setTurned((before) => new Map([...before, ...around]));
    choose(place.file);
  }, [place]);

  const paths = [...files.keys()].filter((path) => !isHidden(path));
  const isOpen = (path: string) => turned.get(path) ?? !isInstalled(path);
  const isOwn = paths.some((path) => isWithin(path, chosen));
  const folder = !isOwn ? '' : files.has(chosen) ? folderOf(chosen) : `${chosen}/`;
  const mayChange = isOwn && chosen !== 'package.json' && !project.isReadOnly;
  const ask = (kind: 'rename' | 'delete') => mayChange && setAsked({ kind, path: chosen });

  async function upload(into: string, given: File[]) {
    try {
      const uploads = await readUploads(project.files(), into, given);
      if ([...uploads.keys()].some((path) => project.files().has(path)))
        setAsked({ kind: 'replace', uploads });
      else addUploads(props, uploads);
    } catch (fault) {
      setAsked({ kind: 'refused', fault });
    }
  }
  const isHeld = useDrop(project.isReadOnly ? undefined : upload);

  const { checked } = useService(project);
  function errorsIn({ path, isOpen }: Row) {
    const inside = isOpen ? [] : [...checked].filter(([file]) => isWithin(file, path));
    const count = inside.reduce((sum, [, { problems }]) => sum + problems.length, 0);
    return count ? { count: count.toLocaleString(language), label: say('errors', { count }) } : undefined;
  }

  const tree = {
    errorsIn,
    chosen,
    shown: place.file,
    onChoose: choose,
    onPress: ({ path, isOpen }: Row) =>
      isOpen === undefined ? showPlace({ file: path }) : setTurned(new Map([...turned, [path, !isOpen]])),
  };

  return (
    <div class={isHeld ? 'files-list files-held' : 'files-list'}>
      {!project.isReadOnly && (
        <div class="files-bar">
          <button
            type="button"
            aria-label={say('new')}
            title={say('new')}
            onClick={() => setAsked({ kind: 'new', path: folder })}
          >
            <Icon name="new" />
          </button>
          <label class="button">
            <Icon name="upload" />
            <input
              type="file"
              multiple
              aria-label={say('upload')}
              title={say('upload')}
              accept={UPLOADED_ENDINGS.map((ending) => `.${ending}`).join()}
              onChange={({ currentTarget: field }) => {
                void upload(folder, [...(field.files ?? [])]);
                field.value = '';
              }}
            />
          </label>
          {(['rename', 'delete'] as const).map((kind) => (
            <button
              key={kind}
              type="button"
              aria-label={say(kind)}
              title={say(kind)}
              aria-disabled={!mayChange}
              onClick={() => ask(kind)}
            >
              <Icon name={kind} />
            </button>
          ))}
        </div>
      )}
      <Tree
        {...tree}
        label={say('files')}
        rows={rowsOf(paths, isOpen)}
        onKey={(key) => (key === 'F2' ? ask('rename') : key === 'Delete' && ask('delete'))}
      />
      {installed.size > 0 && (
        <>
          <h2 class="quiet">{say('packages')}</h2>
          <Tree
            {...tree}
            label={say('packages')}
            rows={rowsOf([...installed.keys()], isOpen, 'node_modules/')}
          />
        </>
      )}
      {isHeld && <p class="files-drop">{say('upload.drop')}</p>}
      {asked && <ListQuestion {...props} asked={asked} onClose={() => setAsked(undefined)} />}
    </div>
  );
}
