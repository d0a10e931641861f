// Reads a lesson's JavaScript file without running it.
import { latinDigits } from '@manyhands/core';
import { type AnyNode, parse } from 'acorn';
import type { Notice } from './refusal.ts';

export interface Script {
  /** Why the file would stop at once, if it would. */
  fault?: Notice;
  /** The plain values of its top-level variables. */
  values: Record<string, unknown>;
}

function plainValue(node?: AnyNode | null): unknown {
  if (node?.type === 'BinaryExpression') {
    const [a, b] = [plainValue(node.left), plainValue(node.right)];
    if (typeof a !== 'number' || typeof b !== 'number') return undefined;
    return new Map([
      ['+', a + b],
      ['-', a - b],
      ['*', a * b],
      ['/', a / b],
    ]).get(node.operator);
  }
  if (node?.type === 'Literal') return node.value;
  if (node?.type === 'UnaryExpression' && node.operator === '-') return -Number(plainValue(node.argument));
  if (node?.type === 'ArrayExpression') return node.elements.map(plainValue);
  if (node?.type !== 'ObjectExpression') return undefined;
  const fields = node.properties.filter((field) => field.type === 'Property');
  return Object.fromEntries(
    fields.map(({ key, value }) => [
      key.type === 'Identifier' ? key.name : plainValue(key),
      plainValue(value),
    ]),
  );
}

export function readScript(file: string, text: string): Script {
  const lineAt = (offset: number) => `${text.slice(0, offset).split('\n').length}`;
  const broken = (offset: number, error: string): Script => ({
    fault: { key: 'script-broken', params: { file, line: lineAt(offset), error } },
    values: {},
  });

  let statements: AnyNode[];
  try {
    statements = parse(text, { ecmaVersion: 'latest', sourceType: 'module' }).body;
  } catch (error) {
    const { message, pos = 0 } = error as SyntaxError & { pos?: number };
    const [digits = ''] = /^\p{Nd}+/u.exec(text.slice(pos)) ?? [];
    if (latinDigits(digits) === digits)
      return broken(pos, `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
    const params = { file, line: lineAt(pos), digits, instead: latinDigits(digits) };
    return { fault: { key: 'script-digits', params }, values: {} };
  }

  const values = new Map<string, unknown>();
  for (const statement of statements) {
    const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (node?.type === 'VariableDeclaration') {
      for (const { id, init } of node.declarations)
        if (id.type === 'Identifier') values.set(id.name, plainValue(init));
    }
    // What is left of a conflict marker, such as HEAD, is a name on its own.
    const word =
      node?.type === 'ExpressionStatement' && node.expression.type === 'Identifier' && node.expression.name;
    if (word && !values.has(word)) return broken(statement.start, `ReferenceError: ${word} is not defined`);
  }
  return { values: Object.fromEntries(values) };
}

/** Whether a value has all that is wanted. An object may have more fields. */
export function fits(value: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || !wanted || typeof value !== 'object' || !value) return value === wanted;
  if (Array.isArray(wanted) && (value as unknown[]).length !== wanted.length) return false;
  return Object.entries(wanted).every(([key, part]) => fits(Reflect.get(value, key), part));
}
