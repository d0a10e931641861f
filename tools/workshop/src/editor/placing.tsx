import { bytesOf, type Files, manifestOf, textOf } from '../files.ts';
import type { PanelProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { isHidden, mediaTypeOf } from './kinds.ts';
import { sayIn } from './words.ts';

const ENTRY = 'index.js';
/** What can stand as it is in a string, in JSON and in an address. */
const PLAIN = /^[\p{L}\p{N}\u200c ._()/-]+$/u;

const mediumOf = (path: string) => mediaTypeOf(path)?.split('/')[0];
const quoted = (path: string) =>
  new RegExp(
    `(?<=['"](?:\\./)?)${path.replace(/[^\p{L}\p{N} /_\u200c-]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)}(?=['"])`,
    'gu',
  );

/** The files of an art pack whose place `path` could take. Nothing if the pack has it already, or is no pack. */
function placesFor(files: Files, path: string): string[] | undefined {
  const code = textOf(files.get(ENTRY));
  const isNamed = (name: string) => quoted(name).test(code);
  const isPack = manifestOf(files)?.manyhands?.kind === 'art' && code.includes('const files = {');
  if (!isPack || !files.has(path) || isNamed(path)) return undefined;
  return [...files.keys()].filter(
    (other) => !isHidden(other) && mediumOf(other) === mediumOf(path) && isNamed(other),
  );
}

/** An upload changes nothing until the pack's code names it. This says so, and can write the name. */
export function Placing({ project, place: { file }, language, files }: PanelProps & { files: Files }) {
  const say = sayIn(language);
  const task = useTask();
  const places = placesFor(files, file);
  if (!places || project.isReadOnly) return null;
  const isPlain = PLAIN.test(file);
  const replace = (other: string) =>
    project.change([[ENTRY, bytesOf(textOf(project.files().get(ENTRY)).replace(quoted(other), file))]]);
  return (
    <div class="editor-placing stack">
      <p>{say(isPlain ? 'unplaced' : 'unplaced.name')}</p>
      <div class="row">
        {(isPlain ? places : []).map((other) => (
          <button key={other} type="button" onClick={() => task.run(() => replace(other))}>
            {say('unplaced.use', { file: other })}
          </button>
        ))}
      </div>
      <Fault fault={task.fault} language={language} />
    </div>
  );
}
