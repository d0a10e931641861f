import './editor.css';
import { openSearchPanel } from '@codemirror/search';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useClassmatesFile } from '../classmates/editing.tsx';
import { type PanelProps, useFiles } from '../panel.ts';
import { Fault } from '../task.tsx';
import { settingsFor } from './code/setup.ts';
import { createSheets } from './code/sheets.ts';
import { editableText } from './code/text.ts';
import { useInstalled } from './installed.ts';
import { isInstalled, mediaTypeOf } from './kinds.ts';
import { Media } from './media.tsx';
import { sayIn } from './words.ts';

export function Editor(props: PanelProps) {
  const { project, language, place } = props;
  const { file } = place;
  const say = sayIn(language);
  const [files, installed, classmates] = [useFiles(project), useInstalled(props), useClassmatesFile(props)];
  const [refusal, setRefusal] = useState<unknown>();
  const latest = useRef({ classmates });
  latest.current = { classmates };

  const bytes = (isInstalled(file) ? installed : files).get(file);
  const type = mediaTypeOf(file);
  const isText = useMemo(
    () => !!bytes && (!type || type === 'image/svg+xml') && editableText(bytes) !== undefined,
    [bytes, type],
  );
  const isReadOnly =
    project.isReadOnly || (isInstalled(file) && !(installed.has(file) && classmates.mayEdit));

  const [sheets] = useState(() =>
    createSheets({
      extensionsFor: () => [],
      save: (path, saved) =>
        isInstalled(path) ? latest.current.classmates.save(saved) : project.change([[path, saved]]),
      onEdit: setRefusal,
    }),
  );
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    parent.current?.append(sheets.view.dom);
    // At once, and not at the next drawing: a key pressed in between would save the older text.
    const stop = project.watch(() => {
      const path = sheets.openPath();
      if (path && !isInstalled(path)) sheets.follow(path, project.files().get(path));
    });
    return () => {
      stop();
      sheets.view.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    setRefusal(undefined);
    if (bytes && isText) sheets.show(file, bytes);
    return sheets.close;
  }, [file, isText]);
  useLayoutEffect(() => {
    if (isInstalled(file)) sheets.follow(file, bytes);
  }, [bytes]);
  useLayoutEffect(
    () => sheets.set(settingsFor(file, language, isReadOnly)),
    [file, isText, language, isReadOnly],
  );

  const reached = useRef(place);
  useEffect(() => {
    if (!isText || reached.current === place) return;
    reached.current = place;
    sheets.goTo(place);
    sheets.view.focus();
  }, [place, isText]);

  return (
    <>
      <div class="editor-bar">
        <span class="editor-path">
          <bdi dir="ltr">{file}</bdi>
        </span>
        {isText && isReadOnly && <span class="quiet">{say('read-only')}</span>}
        {isText && (
          <button type="button" title="Ctrl+F" onClick={() => openSearchPanel(sheets.view)}>
            {say('search')}
          </button>
        )}
      </div>
      {installed.has(file) && classmates.bar}
      {bytes && type && <Media key={file} path={file} {...{ type, bytes, language }} />}
      {!isText && !(bytes && type) && <p class="editor-media quiet">{say(bytes ? 'not-text' : 'gone')}</p>}
      <div class="editor-code" dir="ltr" hidden={!isText} ref={parent} />
      <Fault fault={refusal} language={language} />
      <p id="editor-way-out" class="quiet">
        {say('way-out')}
      </p>
    </>
  );
}
