import type { Fault } from '@manyhands/sandbox';
import { type ParseError, parse } from 'jsonc-parser';
import { adviceOnRunning, NO_NEW } from '../advice/running.ts';
import { adviceOnSyntax } from '../advice/syntax.ts';
import { findImport } from '../code/imports.ts';
import { holdsPattern } from '../code/pattern.ts';
import { textsOf, tokensOf } from '../code/tokens.ts';
import type { Files } from '../format/model.ts';
import { truePlaceOf } from './place.ts';
import type { Advice, Failure, Program, Spot } from './report.ts';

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

function adviceOnImport({ message }: Fault, { files, packages }: Program): Advice {
  const quoted = /'(.*?)'/.exec(message)?.[1] ?? '';
  const name = quoted.replace(COPY_FOLDER, '');
  if (/export/.test(message.split("'")[0] ?? ''))
    return { key: name === 'default' ? 'no-default' : 'no-export', name };
  if (Object.hasOwn(packages, name) && !isInstalled(name, files)) return { key: 'not-installed', name };
  const near = [name, `${name}.js`].find((each) => Object.hasOwn(files, each));
  if (!near) return { key: 'no-file', name };
  return { key: name === quoted ? 'no-dot' : 'no-extension', name: near, instead: `./${near}` };
}

const hasLoop = (source = '') =>
  ['for', 'while'].some((word) => holdsPattern(textsOf(tokensOf(source)), `${word} (`));

const lineOf = (text = '', line?: number) => ({
  line,
  source: line ? text.split('\n')[line - 1]?.trim().slice(0, 200) : undefined,
});

function badImportIn({ files }: Program, message: string): Spot | undefined {
  const quoted = [...message.matchAll(/'(.*?)'/g)].map(([, text = '']) => text);
  const found = findImport(files, quoted.pop() ?? '', quoted.pop());
  return found && { file: found.file, ...lineOf(files[found.file], found.line) };
}

/** Where the first JSON file that cannot be read goes wrong. `JSON.parse` is given only a text, so it cannot say. */
function badJsonIn({ files }: Program): Spot | undefined {
  for (const [file, text] of Object.entries(files).filter(([name]) => name.endsWith('.json'))) {
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    if (errors[0]) return { file, ...lineOf(text, text.slice(0, errors[0].offset).split('\n').length) };
  }
}

/** Puts a fault in terms of the files that the learner sees. */
export function failureOf(fault: Fault, program: Program, checks = ''): Failure {
  const { kind, name, message, trace, lacks } = fault;
  const places = trace.map((place) => ({ ...place, file: place.file.replace(COPY_FOLDER, '') }));
  // The interpreter has entered the constructor by then, but the mistake is in the line that called it.
  if (message === NO_NEW && places.length > 1) places.shift();
  const own = places.find(({ file }) => Object.hasOwn(program.files, file));
  const text = own ? program.files[own.file] : checks;
  const reported = { ...own, tokens: own ? tokensOf(text ?? '') : [] };
  const culprit = { ...reported, ...truePlaceOf(message, reported) };
  const line = own ? culprit.line : places.find(({ file }) => file === CHECKS_FILE)?.line;
  const spot = { file: own?.file, ...lineOf(text, line) };
  if (kind === 'time' || kind === 'memory' || kind === 'stack' || kind === 'stuck') {
    const looping = own ? places.map(({ file }) => program.files[file]) : Object.values(program.files);
    // The interpreter says line 1 when it cannot tell.
    return { kind, hasLoop: [...new Set(looping)].some(hasLoop), ...(own && line !== 1 && spot) };
  }

  const said = `${name ? `${name}: ` : ''}${message.replace(COPY_FOLDER, '')}`;
  const json = name === 'SyntaxError' && !own && spot.source?.includes('JSON.parse') && badJsonIn(program);
  if (json) return { kind: 'error', message: said, ...json };
  function advise() {
    if (lacks) return { key: 'lacks', name: lacks };
    if (kind === 'import') return adviceOnImport(fault, program);
    return kind === 'syntax' ? adviceOnSyntax(message, culprit) : adviceOnRunning(said, culprit);
  }
  const imported = kind === 'import' && !own && badImportIn(program, said);
  return { kind: 'error', message: said, advice: advise(), ...(imported || spot) };
}
