// Reads the file that holds an app's picks, without running it.
import { InputError } from '@manyhands/languages';
import { type AnyNode, type Comment, type ImportDeclaration, parse, type Token, tokTypes } from 'acorn';
import { phrase } from '../phrase.ts';
import type { Names } from './imports.ts';

export interface Span {
  start: number;
  end: number;
}

/** A property of an object or an element of a list. */
export interface Member extends Span {
  /** A property's. */
  key?: string;
  value: AnyNode;
}

export type Script = ReturnType<typeof readScript>;

const nameOf = (node: AnyNode) =>
  node.type === 'Identifier' ? node.name : node.type === 'Literal' ? `${node.value}` : undefined;

export function membersOf(node: AnyNode): Member[] | undefined {
  const element = (value: AnyNode) => ({ start: value.start, end: value.end, value });
  if (node.type === 'ArrayExpression') return node.elements.flatMap((one) => (one ? element(one) : []));
  if (node.type !== 'ObjectExpression') return undefined;
  return node.properties.map((one) =>
    one.type === 'Property' && !one.computed
      ? { ...element(one), key: nameOf(one.key), value: one.value }
      : { ...element(one), key: '' },
  );
}

export const bindingsOf = ({ specifiers, source }: ImportDeclaration): Names['bindings'] =>
  specifiers.map((one) => ({
    from: `${source.value}`,
    local: one.local.name,
    exported:
      one.type === 'ImportSpecifier'
        ? `${nameOf(one.imported)}`
        : one.type === 'ImportDefaultSpecifier'
          ? 'default'
          : '*',
  }));

function parsed(text: string, file: string, onToken: Token[], onComment: Comment[]) {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', onToken, onComment }).body;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new InputError(phrase('unreadable-picks', { reason }), { file, line: loc?.line });
  }
}

export function readScript(text: string, file: string) {
  const [tokens, comments]: [Token[], Comment[]] = [[], []];
  const body = parsed(text, file, tokens, comments);
  const imports = body.filter((node) => node.type === 'ImportDeclaration');
  const constants = body
    .map((node) => (node.type === 'ExportNamedDeclaration' && node.declaration) || node)
    .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));
  const isIn = (inner: Span, outer: Span) => inner.start >= outer.start && inner.end <= outer.end;
  const textOf = ({ start, end }: Span) => text.slice(start, end);
  const isKey = (at: number) =>
    tokens[at + 1]?.type === tokTypes.colon && /^[{,]$/.test(textOf(tokens[at - 1] ?? { start: 0, end: 0 }));
  const references = tokens.filter(
    (token, at) =>
      token.type === tokTypes.name &&
      tokens[at - 1]?.type !== tokTypes.dot &&
      !isKey(at) &&
      !imports.some((one) => isIn(token, one)),
  );

  /** The value itself, where the student has given it a name at the top of the file. */
  const follow = (node: AnyNode): AnyNode =>
    (node.type === 'Identifier' && constants.find(({ id }) => nameOf(id) === node.name)?.init) || node;

  /** The object or list that a value is, or that it passes through a function. */
  function inside(node: AnyNode): AnyNode {
    const value = follow(node);
    const [first] = value.type === 'CallExpression' ? value.arguments : [];
    const inner = first?.type === 'CallExpression' ? inside(first) : first && follow(first);
    return inner && membersOf(inner) ? inner : value;
  }

  return {
    text,
    file,
    imports,
    bindings: imports.flatMap(bindingsOf),
    words: new Set([...references.map(textOf), ...imports.flatMap(bindingsOf).map(({ local }) => local)]),
    exported: body.find((node) => node.type === 'ExportDefaultDeclaration')?.declaration as
      | AnyNode
      | undefined,
    /** What it loads with `import()`, in order. */
    loaded: [...text.matchAll(/\bimport\(\s*['"]([^'"]+)/g)]
      .filter(({ index }) => !comments.some(({ start, end }) => start <= index && index < end))
      .map(([, from = '']) => from),
    textOf,
    follow,
    inside,
    /** The same for two pieces of code that differ only in layout, comments and the kind of quotes. */
    gist: (span: Span) =>
      tokens
        .filter((token) => isIn(token, span) && token.type !== tokTypes.comma)
        .map((token) => textOf(token).replace(/^["']|["']$/g, "'"))
        .join(' '),
    mentions: (name: string, span: Span = { start: 0, end: text.length }) =>
      references.filter((token) => isIn(token, span) && textOf(token) === name),
    hasComment: (span: Span) => comments.some((comment) => isIn(comment, span)),
    commaAfter({ end }: Span): Span | undefined {
      const next = tokens.find(({ start }) => start >= end);
      return next?.type === tokTypes.comma ? next : undefined;
    },
    lineOf: ({ start }: Span) => text.slice(0, start).split('\n').length,
  };
}
