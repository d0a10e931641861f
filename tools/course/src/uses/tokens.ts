import type * as Tokenizer from 'sucrase/dist/types/parser/tokenizer/index.js';
import type { Token } from 'sucrase/dist/types/parser/tokenizer/index.js';
import type * as Types from 'sucrase/dist/types/parser/tokenizer/types.js';
import type * as Running from 'sucrase/dist/types/parser/traverser/base.js';
import type * as Parser from 'sucrase/dist/types/parser/traverser/index.js';
import { load } from '../load.ts';
import { foldLongLists, settleLists } from './long-lists.ts';

// Sucrase's parser marks which tokens are types and builds no tree, so it is quick. It is not a
// public entry point, which is why package.json pins one version.
const parser: typeof Parser = load('sucrase/dist/parser/traverser/index.js');
const running: typeof Running = load('sucrase/dist/parser/traverser/base.js');
const tokenizer: typeof Tokenizer = load('sucrase/dist/parser/tokenizer/index.js');
export const { TokenType }: typeof Types = load('sucrase/dist/parser/tokenizer/types.js');
export const { IdentifierRole, isObjectShorthandDeclaration } = tokenizer;

export type { Token };

export interface Tokenized {
  code: string;
  tokens: Token[];
  /** In a large file, the tokens that each stand for the rest of a long list of plain data. */
  lists?: Set<Token>;
  /** Inner scopes come before those around them. Missing after a syntax error. */
  scopes?: State['scopes'];
  /** Where the first syntax error is. */
  errorAt?: number;
}

export const isPage = (path: string): boolean => /\.(html?|vue|svelte)$/i.test(path);

/** Keeps only a page's scripts, each on the line where it stands. */
function scriptsOf(page: string): string {
  const parts = page.split(/(<script\b[^<>]*>|<\/script\s*>)/i);
  const isCode = (tag = '') => /^<script/i.test(tag) && !/json|importmap|shader|template/i.test(tag);
  return parts.map((part, index) => (isCode(parts[index - 1]) ? part : part.replace(/[^\n]/g, ' '))).join('');
}

/** The parser reads some brackets twice, so nesting them could take for ever. Real code rereads a few in a hundred. */
const REREADS_PER_CHARACTER = 4;
let rereads = 0;
/** In a smaller file, keeping every token costs little. */
const LARGE_FILE = 100_000;

type State = typeof running.state;

// A closure here would keep every file's tokens from the collector for much longer.
function rereadWithinLimit(this: State, snapshot: ReturnType<State['snapshot']>): void {
  rereads -= this.tokens.length - snapshot.tokensLength + 1;
  if (rereads < 0) throw new RangeError('Too deeply nested');
  Object.getPrototypeOf(this).restoreFromSnapshot.call(this, snapshot);
}

/** After a syntax error it goes on from the next token, so an error hides nothing. */
function parseAll(code: string, jsx: boolean, typescript: boolean, mustBeWhole = false): Tokenized {
  const lists = code.length > LARGE_FILE ? new Set<Token>() : undefined;
  const result: Tokenized = { code, tokens: [], lists };
  rereads = code.length * REREADS_PER_CHARACTER + 10_000;
  for (let offset = 0; offset < code.length; ) {
    running.initParser(code.slice(offset), jsx, typescript, false);
    const { state } = running;
    state.restoreFromSnapshot = rereadWithinLimit;
    if (lists) foldLongLists(state.tokens, running.input, lists);
    let errorAt: number | undefined;
    try {
      parser.parseFile();
      errorAt = (state.error as { pos?: number } | null)?.pos;
    } catch {
      errorAt = state.start;
    }
    if (errorAt === undefined && offset === 0) {
      result.tokens = state.tokens.slice(0, -1);
      result.scopes = state.scopes;
      break;
    }
    if (errorAt !== undefined) result.errorAt ??= offset + errorAt;
    if (mustBeWhole) break;
    const stop = errorAt ?? code.length - offset;
    let reached = 0;
    for (const token of state.tokens) {
      if (token.start >= stop || token.type === TokenType.eof) break;
      reached = token.end;
      token.start += offset;
      token.end += offset;
      result.tokens.push(token);
    }
    offset += reached > 0 ? Math.max(stop, reached) : stop + 1;
  }
  if (lists) settleLists(lists);
  return result;
}

export function tokenize(path: string, text: string): Tokenized {
  // The parser makes an error for every wrong guess, and nobody reads their stacks.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseAsNamed(path, text);
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parseAsNamed(path: string, text: string): Tokenized {
  const code = isPage(path) ? scriptsOf(text) : text;
  const typescript = /\.([cm]?ts|tsx|vue|svelte)$/i.test(path);
  const result = parseAll(code, !/\.[cm]?ts$/i.test(path), typescript);
  if (result.errorAt === undefined || typescript) return result;
  // TypeScript pasted into a .js file is an error, but its types still have to be told from its code.
  const typed = parseAll(code, false, true, true);
  return typed.errorAt === undefined ? { ...typed, errorAt: result.errorAt } : result;
}

/** Gives the line of an offset. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
