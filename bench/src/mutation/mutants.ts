import { type AnyNode, parse } from 'acorn';

/** A program with one small change. */
export interface Mutant {
  /** The line, and what was changed into what. */
  readonly name: string;
  readonly source: string;
}

const OPERATORS: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '==': ['!='],
  '!=': ['=='],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
  '&&': ['||'],
  '||': ['&&'],
  '??': ['&&'],
  '+=': ['-=', '='],
  '-=': ['+=', '='],
};

/** Names that beginners take for each other. */
const TWINS = [
  ['first', 'second'],
  ['a', 'b'],
  ['castle', 'enemy'],
  ['cost', 'power'],
  ['shift', 'pop'],
  ['push', 'unshift'],
  ['max', 'min'],
  ['some', 'every'],
  ['setInterval', 'setTimeout'],
];
const twinOf = (name: string) => TWINS.find((pair) => pair.includes(name))?.find((other) => other !== name);

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';

/** What may stand in the place of a node. */
function changesOf(node: AnyNode, parent: AnyNode | undefined, textOf: (node: AnyNode) => string): string[] {
  const asTest = parent && 'test' in parent && parent.test === node ? ['true', 'false'] : [];
  const own = (): string[] => {
    switch (node.type) {
      case 'BinaryExpression':
      case 'LogicalExpression':
      case 'AssignmentExpression': {
        const [left, right] = [textOf(node.left), textOf(node.right)];
        const sides = node.type === 'LogicalExpression' ? [left, right] : [];
        const wrap = (side: AnyNode) =>
          /Binary|Logical|Conditional|Assignment/.test(side.type) ? `(${textOf(side)})` : textOf(side);
        const swapped = (OPERATORS[node.operator] ?? []).map(
          (other) => `${wrap(node.left)} ${other} ${wrap(node.right)}`,
        );
        return [...swapped, ...sides];
      }
      case 'UnaryExpression':
        return '!-'.includes(node.operator) ? [`(${textOf(node.argument)})`] : [];
      case 'UpdateExpression':
        return [`${textOf(node.argument)}${node.operator === '++' ? '--' : '++'}`];
      case 'Literal':
        if (typeof node.value === 'number') return [`${node.value + 1}`, `(${node.value - 1})`];
        if (typeof node.value === 'boolean') return [`${!node.value}`];
        return typeof node.value === 'string' ? [`'${twinOf(node.value) ?? 'other'}'`] : [];
      case 'Identifier':
        return [twinOf(node.name) ?? []].flat();
      case 'SpreadElement':
      case 'RestElement':
        return [textOf(node.argument)];
      case 'AssignmentPattern':
        return [textOf(node.left)];
      case 'ExpressionStatement':
      case 'BreakStatement':
      case 'ContinueStatement':
        return [';'];
      case 'ReturnStatement':
        return node.argument ? [`(${textOf(node.argument)});`] : [';'];
      case 'WhileStatement':
        return [textOf(node).replace('while', 'if')];
      case 'ForOfStatement':
        return [textOf(node).replace(' of ', ' in ')];
      default:
        return [];
    }
  };
  return [...asTest, ...own()];
}

const read = (source: string) => parse(source, { ecmaVersion: 'latest', sourceType: 'module' });
const brief = (code: string) => code.replace(/\s+/g, ' ').replace(/^(.{70}).+/, '$1…');

/** Every mutant of a module that can still be parsed. Imports are left alone, since any change to one fails at once. */
export function mutantsOf(source: string): Mutant[] {
  const mutants = new Map<string, Mutant>();
  const textOf = ({ start, end }: AnyNode) => source.slice(start, end);

  function visit(node: AnyNode, parent?: AnyNode) {
    if (node.type === 'ImportDeclaration' || ('source' in node && node.source)) return;
    const lines = source.slice(0, node.start).split('\n');
    for (const change of changesOf(node, parent, textOf)) {
      const changed = source.slice(0, node.start) + change + source.slice(node.end);
      const name = `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1} ${brief(textOf(node))} → ${brief(change)}`;
      try {
        read(changed);
        if (changed !== source) mutants.set(changed, { name, source: changed });
      } catch {}
    }
    for (const child of Object.values(node).flat()) if (isNode(child)) visit(child, node);
  }
  visit(read(source));
  return [...mutants.values()];
}
