import '@manyhands/tutorial-player/code.css';
import './editor.css';
import { openSearchPanel } from '@codemirror/search';
import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useClassmatesFile } from '../classmates/editing.tsx';
import { bytesOf, manifestOf, textOf } from '../files.ts';
import { type PanelProps, useFiles } from '../panel.ts';
import { Fault } from '../task.tsx';
import { settingsFor } from './code/setup.ts';
import { createSheets } from './code/sheets.ts';
import { editableText } from './code/text.ts';
import { isTypedIn, parserOf, useFormat } from './format/format.tsx';
import { useInstalled } from './installed.ts';
import { isInstalled, isScript, mediaTypeOf } from './kinds.ts';
import { Media } from './media.tsx';
import { Placing } from './placing.tsx';
import { isReadme, Reading } from './reading.tsx';
import { Errors, nextError, underline } from './service/errors.tsx';
import { type Definition, helpFor } from './service/help.tsx';
import { useService } from './service/service.ts';
import { sayIn } from './words.ts';

export function Editor(props: PanelProps) {
  const { project, language, place, showPlace } = props;
  const { file } = place;
  const say = sayIn(language);
  const [files, installed, classmates] = [useFiles(project), useInstalled(props), useClassmatesFile(props)];
  const service = useService(project);
  const [refusal, setRefusal] = useState<unknown>();
  const [line, setLine] = useState(1);
  /** The kit's declarations are in no list. They come from the language service, to be read. */
  const [kits] = useState(() => new Map<string, Uint8Array>());

  const bytes = isInstalled(file) ? (installed.get(file) ?? kits.get(file)) : files.get(file);
  const type = mediaTypeOf(file);
  const isText = useMemo(
    () => !!bytes && (!type || type === 'image/svg+xml') && editableText(bytes) !== undefined,
    [bytes, type],
  );
  const isReadOnly =
    project.isReadOnly || (isInstalled(file) && !(installed.has(file) && classmates.mayEdit));
  const [wantsReading, setWantsReading] = useState(false);
  const mayRead = isText && isReadme(file);
  const isReading = mayRead && wantsReading;
  const owner = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? manifestOf(files)?.name;

  function showDefinition({ text, ...found }: Definition) {
    if (found.file.startsWith('node_modules/@manyhands/')) kits.set(found.file, bytesOf(text));
    showPlace(found);
  }

  const extensionsFor = (path: string) => [
    isScript(path) ? helpFor(path, service, showDefinition) : [],
    isTypedIn,
    keymap.of([
      ...['Mod-Shift-f', 'Alt-Shift-f'].map((key) => ({
        key,
        run: () => !!latest.current.format.run(setRefusal),
      })),
      // Every key is saved already, and the browser would offer to save the page.
      { key: 'Mod-s', run: () => true },
      {
        key: 'F8',
        run({ state }) {
          const next = nextError(service, path, state.selection.main.head);
          if (next) showPlace(next);
          return true;
        },
      },
    ]),
    EditorView.updateListener.of(({ state }) => setLine(state.doc.lineAt(state.selection.main.head).number)),
  ];

  const [sheets] = useState(() =>
    createSheets({
      extensionsFor,
      save: (path, saved): void =>
        isInstalled(path) ? latest.current.classmates.save(saved) : project.change([[path, saved]]),
      onEdit: setRefusal,
    }),
  );
  const format = useFormat(sheets.view, file, installed, language);
  const latest: { current: { classmates: typeof classmates; format: ReturnType<typeof useFormat> } } = useRef(
    { classmates, format },
  );
  latest.current = { classmates, format };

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
  const settings = useMemo(() => settingsFor(file, language, isReadOnly), [file, language, isReadOnly]);
  useLayoutEffect(() => {
    setRefusal(undefined);
    if (bytes && isText) sheets.show(file, bytes, settings);
    return sheets.close;
  }, [file, isText]);
  useLayoutEffect(() => {
    if (isInstalled(file)) sheets.follow(file, bytes);
  }, [bytes]);
  useLayoutEffect(() => sheets.set(settings), [settings]);

  const reached = useRef(place);
  useLayoutEffect(() => {
    if (!isText || reached.current === place) return;
    reached.current = place;
    if (place.line) setWantsReading(false);
    sheets.goTo(place);
    // After a question that is closing has given the focus back.
    queueMicrotask(() => sheets.view.focus());
  }, [place, isText]);

  useEffect(service.follow, []);
  useEffect(() => service.look(file, installed), [file, installed]);
  const checked = service.checked.get(file);
  useEffect(() => underline(sheets.view, checked, language), [file, checked, language]);

  return (
    <>
      <div class="editor-bar">
        <span class="editor-path">
          <bdi dir="ltr">{file}</bdi>
        </span>
        {isText && isReadOnly && <span class="quiet">{say('read-only')}</span>}
        {mayRead && (
          <button type="button" onClick={() => setWantsReading(!isReading)}>
            {say(isReading ? 'as-text' : 'as-page')}
          </button>
        )}
        {isText && !isReading && !isReadOnly && parserOf(file) && (
          <button
            type="button"
            title="Ctrl+Shift+F"
            aria-busy={format.isBusy}
            onClick={() => format.run(setRefusal)}
          >
            {say('format')}
          </button>
        )}
        {isText && !isReading && (
          <button type="button" title="Ctrl+F" onClick={() => openSearchPanel(sheets.view)}>
            {say('search')}
          </button>
        )}
      </div>
      {installed.has(file) && classmates.bar}
      {type && <Placing {...props} files={files} />}
      {isReading && <Reading key={file} text={textOf(bytes)} name={`${owner}`} language={language} />}
      {bytes && type && <Media key={file} path={file} {...{ type, bytes, language }} />}
      {!isText && !(bytes && type) && <p class="editor-media quiet">{say(bytes ? 'not-text' : 'gone')}</p>}
      <div class="editor editor-code" dir="ltr" hidden={!isText || isReading} ref={parent} />
      <Fault fault={refusal} language={language} />
      <Errors {...props} service={service} line={line} />
      {format.question}
    </>
  );
}
