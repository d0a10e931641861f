import {
  type Advice,
  adviceOnName,
  adviceOnSyntax,
  PYTHON_METHODS,
  tokensOf,
} from '@manyhands/tutorial-player/advice';
import { type ParseError, parse } from 'jsonc-parser';
import ts from 'typescript';
import type { Problem } from '../protocol.ts';
import { isOwn, jsonAt, lend, texts } from './disk.ts';
import { CONFIG, isTypeScript, layout, listedPackages, type Reader, readerOf } from './programs.ts';

const MOST_PROBLEMS = 50;

// TypeScript's numbers for its errors.
const UNKNOWN_NAME = [2304, 2552, 2662, 2663, 2693, 18004];
const NO_MODULE = [2307, 2732, 2882];
const NO_FIELD = [2339, 2551];
/** What stops JavaScript whatever the types are, with the key of its plain words if it has any. */
const SURELY_WRONG: [codes: number[], key?: string, values?: Partial<Advice>][] = [
  [[2305, 2459, 2460, 2614, 2724], 'no-export'],
  [[1192, 2613], 'no-default'],
  [[2588, 2632], 'constant'],
  [[2448, 2449], 'too-early'],
  [[2451, 2440, 2323], 'error.twice'],
  [[1308], 'error.await', { instead: 'async' }],
  [[2348], 'no new', { name: 'new' }],
  [[1104, 1105, 1107, 1108, 1155, 1184, 1232, 1258, 1473, 1474, 2364, 2377, 2528, 17009]],
];
/** For TypeScript files: what its English says, and the key of the plain words that take the same two values. */
const TYPED: [pattern: RegExp, key: string][] = [
  [
    /^(?:Argument of t|T)ype '(.{1,60})' is not assignable to (?:parameter of )?type '(.{1,60})'\.$/,
    'error.type',
  ],
  [/^Property '(.+?)' does not exist on type '(.{1,60}?)'\./, 'error.no-field'],
  [/^'(.+)' is possibly '/, 'error.maybe-nothing'],
  [/^Expected (.+) arguments, but got (\d+)/, 'error.arguments'],
];

const englishOf = ({ messageText }: ts.Diagnostic) => ts.flattenDiagnosticMessageText(messageText, '\n');

function placeOf(text: string, from: number, length: number) {
  const lines = text.slice(0, from).split('\n');
  const to = Math.min(from + length, text.length);
  return { from, to, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** The lessons count columns in code points. */
function culpritAt(text: string, from: number) {
  const { line, column } = placeOf(text, from, 0);
  return { tokens: tokensOf(text), line, column: [...text.slice(from - column + 1, from)].length + 1 };
}

function nodeAt(node: ts.Node, at: number): ts.Node {
  return (
    node.forEachChild((child) =>
      child.getStart() <= at && at < child.end ? nodeAt(child, at) : undefined,
    ) ?? node
  );
}

function onSyntax(text: string, error: ts.DiagnosticWithLocation): Pick<Problem, 'advice' | 'message'> {
  const message = englishOf(error);
  const advice = adviceOnSyntax(
    error.code === 1002 ? 'unexpected end of string' : '',
    culpritAt(text, error.start),
  );
  if (advice.key !== 'syntax') return { advice };
  const [, name] = /^'(.+)' expected\.$/.exec(message) ?? [];
  return name ? { advice: { key: 'error.expected', name } } : { advice: { key: 'error.syntax' }, message };
}

/** Nothing for what is there, though TypeScript cannot read it: a picture, a file that a build writes, Node's own. */
function onImport(name: string, path: string): Advice | undefined {
  if (/^[./]/.test(name)) {
    const target = decodeURI(new URL(name.replaceAll('%', '%25'), `file://${encodeURI(path)}`).pathname);
    const isBuilt = target.startsWith(`${layout().config?.options.outDir}/`);
    return isBuilt || texts.has(target) ? undefined : { key: 'error.no-file', name };
  }
  const [from = ''] = /^(@[^/]+\/)?[^/]+/.exec(name) ?? [];
  const isKnown = [...listedPackages(), jsonAt<{ name: string }>('/package.json').name].includes(from);
  const isNodes = /^\w+:|^(fs|path|url|util|os|events|crypto|module|process|readline|timers)(\/|$)/.test(
    name,
  );
  if (isKnown || isNodes || texts.has(`/node_modules/${from}/package.json`)) return undefined;
  const isBeside = ['', '.js'].some((ending) => texts.has(path.replace(/[^/]*$/, () => name + ending)));
  return isBeside ? { key: 'no-dot', instead: `./${name}` } : { key: 'error.no-package', name };
}

/** Only the language's own lists, texts, `Math` and `console` surely lack a method. */
function onMethod(node: ts.Node, { program }: Reader, instead?: string): Advice | undefined {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || !ts.isCallExpression(parent.parent)) return undefined;
  const checker = program.getTypeChecker();
  const type = checker.getTypeAtLocation(parent.expression);
  const isBuiltIn =
    checker.isArrayType(type) ||
    type.flags & ts.TypeFlags.StringLike ||
    /^(Math|console)$/.test(parent.expression.getText());
  if (!isBuiltIn || parent.parent.expression !== parent) return undefined;
  const [name, python] = [node.getText(), PYTHON_METHODS.get(node.getText())];
  if (python) return { key: 'python', name: `.${name}()`, instead: python };
  return instead ? { key: 'error.misspelt', name, instead } : undefined;
}

/** Nothing if it is no error in such a file. */
function explain(error: ts.Diagnostic, reader: Reader): Pick<Problem, 'advice' | 'message'> | undefined {
  const { code, start = 0, length = 0 } = error;
  const { file } = reader;
  const [message, name, node] = [
    englishOf(error),
    file.text.slice(start, start + length),
    nodeAt(file, start),
  ];
  const isTyped = isTypeScript(file.fileName);
  // A type in a comment is no code.
  if (!isTyped && node.getStart() !== start) return undefined;
  const [, instead] = /Did you mean '(.+)'\?/.exec(message) ?? [];

  if (NO_MODULE.includes(code) && ts.isStringLiteralLike(node)) {
    const advice = onImport(node.text, file.fileName);
    return advice && { advice };
  }
  const isPrint =
    code === 2554 && ts.findAncestor(node, ts.isCallExpression)?.expression.getText() === 'print';
  if (isPrint) return { advice: adviceOnName('print', culpritAt(file.text, start)) };
  if (UNKNOWN_NAME.includes(code)) {
    const isNodes = /^(global|setImmediate|__dirname|__filename)$/.test(name);
    if (!isTyped && (ts.isTypeOfExpression(node.parent) || isNodes)) return undefined;
    const advice = adviceOnName(name, culpritAt(file.text, start));
    return {
      advice: instead && advice.key === 'not-defined' ? { key: 'error.misspelt', name, instead } : advice,
    };
  }
  const method = NO_FIELD.includes(code) && onMethod(node, reader, instead);
  if (method) return { advice: method };

  const [codes, key, values] = SURELY_WRONG.find(([codes]) => codes.includes(code)) ?? [];
  if (key) return { advice: { key, name, ...values } };
  if (!codes && !isTyped) return undefined;
  if (code === 7006) return { advice: { key: 'error.untyped', name, instead: `${name}: number` } };
  for (const [pattern, key] of TYPED) {
    const [, name, instead] = pattern.exec(message) ?? [];
    if (name) return { advice: { key, name, instead } };
  }
  return { message };
}

function inJson(path: string, text: string): Problem[] {
  const errors: ParseError[] = [];
  const isLoose = /\/[jt]sconfig[^/]*$/.test(path);
  parse(text, errors, { disallowComments: !isLoose, allowTrailingComma: isLoose });
  const [first] = errors;
  if (first) return [{ ...placeOf(text, first.offset, first.length), advice: { key: 'error.json' } }];
  lend(path, text);
  const found = path === CONFIG ? (layout().config?.errors ?? []) : [];
  return found.map((error) => ({
    ...placeOf(text, error.start ?? 0, error.length ?? 0),
    message: englishOf(error),
  }));
}

export function problemsIn(path: string, text: string): Problem[] {
  const conflict = /^<{7} [\s\S]*^>{7} /m.exec(text);
  if (conflict) return [{ ...placeOf(text, conflict.index, 7), advice: { key: 'error.conflict' } }];
  if (path.endsWith('.json')) return inJson(path, text);
  const reader = readerOf(path, text);
  // What follows the first is mostly its echo.
  const [slip] = reader.service.getSyntacticDiagnostics(path).sort((a, b) => a.start - b.start);
  if (slip) return [{ ...placeOf(text, slip.start, slip.length), ...onSyntax(text, slip) }];
  if (!isOwn(path)) return [];
  const found = new Map<number, Problem>();
  for (const error of reader.service.getSemanticDiagnostics(path)) {
    const { start = 0, length = 0 } = error;
    const said = found.size < MOST_PROBLEMS && !found.has(start) && explain(error, reader);
    if (said) found.set(start, { ...placeOf(text, start, length), ...said });
  }
  return [...found.values()].sort((a, b) => a.from - b.from);
}
