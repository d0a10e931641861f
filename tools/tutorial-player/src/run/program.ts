import type { Fault } from '@manyhands/sandbox';
import type { Files } from '../format/model.ts';
import type { Failure, Program, Thrown } from './report.ts';

export const CHECKS_FILE = 'code.md';

/** A module is evaluated once for each path, so each fresh import gets a copy in a folder of its own. */
export const copyFolder = (index: number): string => `~${index}/`;
const COPY_FOLDER = /~\d+\/(node_modules\/)?/g;
const SPECIFIER = /(\b(?:from|import)\s*\(?\s*(['"]))([^'"\n.][^'"\n]*)(?=\2)/g;

/** With a `package.json`, only what it lists is there, as after `npm install`. */
function isInstalled(name: string, files: Files): boolean {
  if (!('package.json' in files)) return true;
  try {
    const { dependencies, devDependencies } = JSON.parse(files['package.json']);
    return Object.hasOwn({ ...dependencies, ...devDependencies }, name);
  } catch {
    return false;
  }
}

/** The program's modules inside each of the folders, with `others` in place of their namesakes. */
export function layOut(program: Program, folders: string[], others: Files = {}): Files {
  const [files, packages] = [{ ...program.files }, { ...program.packages }];
  for (const [written, source] of Object.entries(others)) {
    const name = written.replace(/^\.\//, '');
    const isFile = !(name in packages) && (name in files || /\.(m?js|json)$/.test(name));
    (isFile ? files : packages)[name] = `${source}`;
  }
  const installed = Object.keys(packages).filter((name) => isInstalled(name, files));
  const all = [
    ...Object.entries(files),
    ...installed.map((name) => [`node_modules/${name}`, packages[name]]),
  ];

  const modules: Files = {};
  for (const folder of folders) {
    for (const [name = '', source = ''] of all) {
      modules[folder + name] = source.replace(SPECIFIER, (whole, start, _, specifier) =>
        installed.includes(specifier) ? `${start}${folder}node_modules/${specifier}` : whole,
      );
    }
  }
  return modules;
}

function causeOf(fault: Fault, { files, packages }: Program): Pick<Thrown, 'cause' | 'subject'> {
  if (fault.kind !== 'import') return { cause: fault.kind === 'syntax' ? 'syntax' : 'other' };
  const quoted = /'(.*?)'/.exec(fault.message)?.[1] ?? '';
  const subject = quoted.replace(COPY_FOLDER, '');
  if (/export/.test(fault.message.split("'")[0] ?? '')) return { cause: 'no-export', subject };
  if (Object.hasOwn(packages, subject) && !isInstalled(subject, files))
    return { cause: 'not-installed', subject };
  const near = [subject, `${subject}.js`].find((name) => Object.hasOwn(files, name));
  if (!near) return { cause: 'no-file', subject };
  return { cause: subject === quoted ? 'no-dot' : 'no-extension', subject: near };
}

/** A name that is not defined, in a file that has a field of that name. */
function missingThis({ name, message }: Fault, text = ''): Pick<Thrown, 'cause' | 'subject'> | undefined {
  const subject = name === 'ReferenceError' && /^'?(\w+)'? is not defined/.exec(message)?.[1];
  if (!subject || !new RegExp(`\\bthis\\.${subject}\\b`).test(text)) return undefined;
  return { cause: 'no-this', subject };
}

/** Puts a fault in terms of the files that the learner sees. */
export function failureOf(fault: Fault, program: Program, checks = ''): Failure {
  const { kind, name, message, trace } = fault;
  const places = trace.map(({ file, line }) => ({ file: file.replace(COPY_FOLDER, ''), line }));
  const own = places.find(({ file }) => Object.hasOwn(program.files, file));
  const line = (own ?? places.find(({ file }) => file === CHECKS_FILE))?.line;
  const text = own ? program.files[own.file] : checks;
  const source = line ? text?.split('\n')[line - 1]?.trim().slice(0, 200) : undefined;
  const spot = { file: own?.file, line, source };
  if (kind === 'time' || kind === 'memory' || kind === 'stack' || kind === 'stuck') {
    // The interpreter says line 1 when it cannot tell.
    return own && line !== 1 ? { kind, ...spot } : { kind };
  }
  const said = `${name ? `${name}: ` : ''}${message.replace(COPY_FOLDER, '')}`;
  const cause = (own && missingThis(fault, text)) ?? causeOf(fault, program);
  return { kind: 'error', message: said, ...cause, ...spot };
}
