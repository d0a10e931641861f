import { type AnyNode, parse } from 'acorn';

type Scope = Map<string, unknown>;

/** Spreads and lists can multiply, so the values made are counted. */
const MOST_STEPS = 300_000;

const isMember = (node: AnyNode, name: string): node is AnyNode & { type: 'MemberExpression' } =>
  node.type === 'MemberExpression' && node.property.type === 'Identifier' && node.property.name === name;
const isNamed = (node: AnyNode, name: string) => node.type === 'Identifier' && node.name === name;

/**
 * What a module exports, read from its syntax and never run. It knows constants, lists, objects, spreads,
 * `map` over a list and `JSON.parse`; a `new URL` gives its path. It throws at anything else.
 */
export function exportedData(code: string): unknown[] {
  const exported: unknown[] = [];
  let steps = 0;
  const unknown = (node: AnyNode): never => {
    throw new SyntaxError(`A ${node.type} is not data.`);
  };
  function spend(count: number) {
    steps += count;
    if (steps > MOST_STEPS) throw new RangeError('There is too much data.');
  }

  function resultOf(node: AnyNode | undefined, outer: Scope, ...args: unknown[]): unknown {
    if (node?.type !== 'ArrowFunctionExpression') throw new SyntaxError('Only an arrow function is read.');
    spend(outer.size);
    const scope = new Map(outer);
    for (const [index, param] of node.params.entries())
      scope.set(param.type === 'Identifier' ? param.name : unknown(param), args[index]);
    return node.body.type === 'BlockStatement' ? readAll(node.body.body, scope) : dataOf(node.body, scope);
  }

  function dataOf(node: AnyNode, scope: Scope): unknown {
    spend(1);
    const data = (part?: AnyNode | null) => (part ? dataOf(part, scope) : undefined);
    const spread = (part: AnyNode) => {
      const entries = Object.entries(data(part) ?? {});
      spend(entries.length);
      return entries;
    };
    switch (node.type) {
      case 'Literal':
        return node.value;
      case 'TemplateLiteral':
        return node.expressions.length ? unknown(node) : node.quasis[0]?.value.cooked;
      case 'Identifier':
        return scope.has(node.name) ? scope.get(node.name) : unknown(node);
      case 'UnaryExpression':
        return node.operator === '-' ? -Number(data(node.argument)) : unknown(node);
      case 'BinaryExpression':
        return node.operator === '*' ? Number(data(node.left)) * Number(data(node.right)) : unknown(node);
      case 'ArrayExpression':
        return node.elements.flatMap((item) =>
          item?.type === 'SpreadElement' ? spread(item.argument).map(([, value]) => value) : [data(item)],
        );
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.flatMap((part) => {
            if (part.type === 'SpreadElement') return spread(part.argument);
            const key = part.key.type === 'Identifier' && !part.computed ? part.key.name : data(part.key);
            return [[String(key), data(part.value)]];
          }),
        );
      case 'MemberExpression': {
        const { object } = node;
        const isFile =
          isMember(node, 'href') && object.type === 'NewExpression' && isNamed(object.callee, 'URL');
        return isFile ? data(object.arguments[0]) : unknown(node);
      }
      case 'CallExpression': {
        const { callee } = node;
        const [first] = node.arguments;
        if (callee.type === 'ArrowFunctionExpression') return resultOf(callee, scope);
        if (isMember(callee, 'parse') && isNamed(callee.object, 'JSON')) {
          const text = data(first);
          if (typeof text !== 'string') return unknown(node);
          spend(text.length / 20);
          return JSON.parse(text);
        }
        const list = isMember(callee, 'map') && data(callee.object);
        return Array.isArray(list)
          ? list.map((item, index) => resultOf(first, scope, item, index))
          : unknown(node);
      }
      default:
        return unknown(node);
    }
  }

  /** Gives what the statements return. */
  function readAll(statements: AnyNode[], scope: Scope): unknown {
    for (const statement of statements) {
      const isExport = statement.type === 'ExportNamedDeclaration';
      const node = (isExport && statement.declaration) || statement;
      if (node.type === 'ReturnStatement') return node.argument && dataOf(node.argument, scope);
      if (node.type === 'ExportDefaultDeclaration') exported.push(dataOf(node.declaration, scope));
      else if (node.type === 'ExportNamedDeclaration')
        exported.push(...node.specifiers.map(({ local }) => dataOf(local, scope)));
      else if (node.type === 'VariableDeclaration') {
        for (const { id, init } of node.declarations) {
          const value = init && dataOf(init, scope);
          scope.set(id.type === 'Identifier' ? id.name : unknown(id), value);
          if (isExport) exported.push(value);
        }
      } else unknown(node);
    }
  }

  readAll(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }).body, new Map());
  return [...new Set(exported)];
}
