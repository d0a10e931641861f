import { printBytes, printDrawing, printPng, printWords } from '../copies/art-print.ts';
import { printCode } from '../copies/code-print.ts';
import type { Look } from '../copies/pictures/index.ts';
import { type Print, printer } from '../copies/print.ts';
import type { Sound } from '../copies/sounds/sound-index.ts';
import type { Illustration } from '../model.ts';
import { type PackageFile, textOf } from '../read/files.ts';
import { MEGABYTE } from '../read/tree.ts';
import { findIdle, type IsUnasked } from './idle.ts';
import { type Import, markupImports, scriptImports } from './imports.ts';
import type { Role } from './roles.ts';
import { isScript } from './roles.ts';
import { holdsScript, runsText } from './run-text.ts';
import { findStatements } from './statements.ts';
import { isPage, lineFinder, type Token, TokenType, tokenize } from './tokens.ts';
import { findUnreadKeys } from './unread-keys.ts';

/** A `page` has no code of its own. An `unread` file is known by its hash alone. */
export type Medium = 'code' | 'art' | 'prose' | 'data' | 'page' | 'unread';

/** A file, and what reading it showed. It is kept only while its own version is looked at. */
export interface Source {
  file: PackageFile;
  path: string;
  text?: string;
  role: Role;
  medium: Medium;
  print: Print;
  look?: Look;
  /** The looks of what may have been pasted into a picture. */
  pasted?: Look[];
  sound?: Sound;
  imports: Import[];
  /** Where each statement starts in the text, and how many of them are imports, which are not listed. */
  statements: number[];
  importCount: number;
  /** The starts of the statements that plainly do nothing. */
  idle?: Set<number>;
  /** The tokens that do. Missing where that cannot be told. */
  idleTokens?: Uint8Array;
  /** Its package may have the console for a screen. */
  mayPrint?: boolean;
  /** The idle statements, if nobody uses the functions that it exports beside its kind's contract. */
  extra?: Set<number>;
  runsText?: boolean;
  errorLine?: number;
  /** Whether the package's entries or pages load it, and whether a script imports it. */
  loaded: boolean;
  imported: boolean;
  illustration?: Illustration;
  /** What it loads from outside the package's files, other than a dependency. */
  beyond?: string;
  /** Marks the clauses that anyone may have: starter code, and what a followed tutorial says to type. */
  given?: Uint8Array;
  /** Marks the clauses of code that are the examples of the manual, or of a classmate's README. */
  quoted?: Uint8Array;
  /** It is a starter file as it was given. */
  isStarter?: boolean;
  /** It is starter code, with or without additions. */
  fromStarter?: boolean;
  /** The marks of the starter files of which it holds a good part. */
  starters?: Int32Array[];
  /** The file that a picture is written into. */
  host?: Source;
  /** Its place among the pictures there. */
  placeInHost?: number;
  /** Code with no logic, such as a list of settings. */
  isList?: boolean;
  /** It looks like a library from outside the class. */
  isLibrary?: boolean;
  /** A picture or a sound that may have been made from a starter one. */
  nearStarter?: boolean;
}

export const MAX_COMPARED_BYTES = 8 * MEGABYTE;

export const isPicture = (path: string): boolean => /\.(a?png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(path);
export const isSound = (path: string): boolean =>
  /\.(wav|mp3|og[ga]|opus|m4a|aac|flac|webm|midi?)$/i.test(path);
export const isMarkdown = (path: string): boolean => /\.(mdx?|markdown)$/i.test(path);
export const isOtherLanguage = (path: string): boolean =>
  /\.(py|ipynb|java|kt|scala|c|cc|cpp|cs|go|rs|rb|php|lua|swift|dart|gd|pas|vb|hs|elm|coffee|sb3|pde|wasm)$/i.test(
    path,
  );

const NOTHING = printer.finish();

const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** The words of Markdown, each where it stands, without its code, its comments and the names of packages. */
export const proseOf = (text: string): string =>
  text.replace(
    /^[ \t>]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t>]*\1|(?![\s\S]))|<!--[\s\S]*?(?:-->|$(?![\s\S]))|@[\w./-]+/gm,
    blank,
  );

/** The words of a page, each where it stands. */
export const wordsOfPage = (text: string): string =>
  text.replace(/<(style|pre)\b[\s\S]*?(<\/\1>|$)|<[^<>]*>/gi, blank);

function readCode(
  path: string,
  text: string,
  role: Role,
  mayPrint: boolean,
  isUnasked?: IsUnasked,
): Pick<
  Source,
  'print' | 'imports' | 'statements' | 'importCount' | 'idle' | 'idleTokens' | 'runsText' | 'errorLine'
> {
  const tokenized = tokenize(path, text);
  const { tokens, errorAt } = tokenized;
  const starts = findStatements(tokenized);
  const isImport = (at: number) =>
    tokens[at]?.type === TokenType._import &&
    ![TokenType.parenL, TokenType.dot].includes(tokens[at + 1]?.type as number);
  const script = { ...tokenized, statements: starts };
  // A component's markup may use any of its names.
  const isPlain = role === 'source' && errorAt === undefined && !/\.(vue|svelte)$/i.test(path);
  const idle = isPlain ? findIdle(script, mayPrint, isUnasked) : undefined;
  const offsetOf = (at: number) => (tokens[at] as Token).start;
  const statements = starts.filter((at) => !isImport(at)).map(offsetOf);
  const isNamedAsCode = isScript(path) || isPage(path);
  const imports = scriptImports({ ...script, idle });
  const unread = isPlain && imports.length > 0 ? findUnreadKeys(script) : undefined;
  if (unread) {
    for (const [at, { reference }] of scriptImports({
      ...script,
      idle: findIdle(script, mayPrint, isUnasked, unread.marks),
    }).entries())
      if (reference === 'token' && imports[at]?.reference === 'real') imports[at].onlyUnder = unread.keys;
  }
  return {
    imports,
    print: printCode(tokenized),
    statements,
    importCount: starts.length - statements.length,
    idle: new Set(starts.filter((at) => idle?.[at]).map(offsetOf)),
    idleTokens: idle,
    runsText: role === 'source' && (runsText(script) || holdsScript(text)),
    errorLine: isNamedAsCode && errorAt !== undefined ? lineFinder(text)(errorAt) : undefined,
  };
}

const EXPORTS_DECLARATION = /\bexport\s+(?:async\s+)?(?:function|class|const|let|var)\b/;

/** Reads a script again, without some of the functions that it exports. Gives nothing if it has none of them. */
export function idleWithout({ path, text = '', role, mayPrint = true }: Source, isUnasked: IsUnasked) {
  if (role !== 'source' || !isScript(path) || !EXPORTS_DECLARATION.test(text)) return;
  let hasAny = false;
  const { idle, idleTokens, imports } = readCode(path, text, role, mayPrint, (name, code) => {
    const unasked = isUnasked(name, code);
    hasAny ||= unasked;
    return unasked;
  });
  return hasAny ? { idle, idleTokens, imports } : undefined;
}

/** Code under a name like engine.txt is still code. */
const looksLikeCode = (path: string, text: string) =>
  !/\.(json|s?css|ya?ml)$/i.test(path) && /\b(function|const|let)\b.*[({=]/.test(text.slice(0, 4000));

export function readSource(file: PackageFile, role: Role, mayPrint = true): Source {
  const { path, size } = file;
  const isSkipped =
    size > MAX_COMPARED_BYTES ||
    isOtherLanguage(path) ||
    (role === 'setup' && (!isScript(path) || /\.d\.[cm]?ts$/.test(path)));
  const text = isSkipped ? undefined : textOf(file);
  const source = (medium: Medium, print: Print, imports: Import[] = []): Source => ({
    file,
    path,
    text,
    role,
    medium,
    print,
    imports,
    statements: [],
    importCount: 0,
    loaded: false,
    imported: false,
  });
  if (isSkipped) return source('unread', NOTHING);
  if (text === undefined) {
    const bytes = file.read();
    return source('art', (/\.png$/i.test(path) && printPng(bytes)) || printBytes(bytes));
  }
  if (/\.svg$/i.test(path)) return source('art', printDrawing(text));
  if (isMarkdown(path)) return source('prose', printWords(proseOf(text)));

  const references = isPage(path) || /\.s?css$/i.test(path) ? markupImports(text) : [];
  if (!isScript(path) && !isPage(path) && !looksLikeCode(path, text))
    return source('data', printWords(text), references);
  const code = readCode(path, text, role, mayPrint);
  const imports = [...references, ...code.imports];
  // A component's markup uses what its script imports.
  if (/\.(vue|svelte)$/i.test(path))
    for (const found of imports) Object.assign(found, { reference: 'real', taken: undefined });
  return isPage(path) && code.print.length === 0
    ? { ...source('page', printWords(wordsOfPage(text)), imports), runsText: code.runsText }
    : { ...source('code', code.print), ...code, imports, mayPrint };
}

/** A packed package often holds nothing but its build, which then stands for its source. */
export const isBuildOnly = (roles: Iterable<[path: string, role: Role]>): boolean =>
  ![...roles].some(([path, role]) => role === 'source' && isScript(path));
