import { targetOf } from '@manyhands/package-format';
import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CheckPanel } from '../check/panel.tsx';
import { ClassmatesPanel } from '../classmates/panel.tsx';
import { Editor } from '../editor/editor.tsx';
import { FileList } from '../editor/file-list.tsx';
import { type Files, manifestOf } from '../files.ts';
import { GitPanel } from '../git/panel.tsx';
import { type PanelName, type PanelProps, type Place, useFiles } from '../panel.ts';
import { loadAllParts } from '../parts.ts';
import type { Project } from '../project.ts';
import { PublishPanel } from '../publish/panel.tsx';
import { RunPanel } from '../run/panel.tsx';
import { sayIn } from './words.ts';

const PANELS: Record<PanelName, ComponentType<PanelProps>> = {
  run: RunPanel,
  check: CheckPanel,
  classmates: ClassmatesPanel,
  git: GitPanel,
  publish: PublishPanel,
};
const NAMES = Object.keys(PANELS) as PanelName[];

/** Where a student's own work in each template begins. */
const FIRST_FILES = ['src/game.ts', 'game.js', 'draw.js', 'rules.js', 'main.js', 'config.js'];

function firstFile(files: Files): string {
  const manifest = manifestOf(files);
  const lesson =
    manifest?.manyhands?.kind === 'tutorial' &&
    [...files.keys()].find((path) => /\/[a-z]{2}\.md$/.test(path));
  const entry = manifest && targetOf(manifest, '.')?.replace(/^\.\//, '');
  return (
    [lesson, ...FIRST_FILES, entry, 'README.md'].find((path) => path && files.has(path)) || 'package.json'
  );
}

export const ProjectName = ({ project }: { project: Project }) => (
  <b dir="ltr">{manifestOf(useFiles(project))?.name}</b>
);

/** An open project: its files, the editor, and the panels beside it. */
export function Bench(given: Pick<PanelProps, 'project' | 'classroom' | 'language'>) {
  const say = sayIn(given.language);
  // A reload comes back to the file that was open.
  const [place, showPlace] = useState<Place>(() => {
    const [files, before] = [given.project.files(), history.state?.file];
    return { file: files.has(before) ? before : firstFile(files) };
  });
  useEffect(() => history.replaceState({ file: place.file }, ''), [place.file]);
  const [seen, setSeen] = useState<PanelName[]>(['run']);
  const shown = seen.at(-1);
  const showPanel = (name: PanelName) => setSeen((before) => [...before.filter((one) => one !== name), name]);
  const props = { ...given, place, showPlace, showPanel, isShown: true };
  const offered = NAMES.filter((name) => name !== 'publish' || !given.project.isReadOnly);
  useEffect(() => void loadAllParts(), []);

  function onKeyDown({ key }: KeyboardEvent) {
    const way = document.dir === 'rtl' ? -1 : 1;
    const step = key === 'ArrowRight' ? way : key === 'ArrowLeft' ? -way : 0;
    const next = offered.at((offered.indexOf(shown as PanelName) + step) % offered.length);
    if (!step || !next) return;
    showPanel(next);
    document.getElementById(`tab-${next}`)?.focus();
  }

  return (
    <main class="bench">
      <nav class="file-side" aria-label={say('files')}>
        <FileList {...props} />
      </nav>
      <section class="editor-side" aria-label={say('editor')}>
        <Editor {...props} />
      </section>
      <div class="panel-side">
        <div class="tabs" role="tablist" aria-label={say('panels')} onKeyDown={onKeyDown}>
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === shown}
              tabIndex={name === shown ? 0 : -1}
              onClick={() => showPanel(name)}
            >
              {say(`panel.${name}`)}
            </button>
          ))}
        </div>
        {NAMES.filter((name) => seen.includes(name)).map((name) => {
          const Panel = PANELS[name];
          return (
            <div
              key={name}
              class={`panel panel-${name}`}
              role="tabpanel"
              aria-labelledby={`tab-${name}`}
              hidden={name !== shown}
            >
              <Panel {...props} isShown={name === shown} />
            </div>
          );
        })}
      </div>
    </main>
  );
}
