import { type AnyNode, parse } from 'acorn';
import { RUN, type Shift, type Spot } from '../protocol.ts';

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const FUNCTION = /^(Arrow)?Function(Declaration|Expression)$/;

/**
 * Puts a call of a guard into each loop and each function of a script, and adds no line. The guard of a loop comes
 * before its body, so a `try` inside the loop cannot catch what it throws. What is guarded is added to `spots`.
 */
export function guard(name: string, code: string, spots: Spot[]): { script: string; shifts: Shift[] } {
  const starts = [
    0,
    ...[...code.matchAll(/\r\n?|[\n\u2028\u2029]/g)].map(({ index, 0: end }) => index + end.length),
  ];
  const added: [at: number, text: string][] = [];
  let line = 0;
  function lineAt(at: number): number {
    while (at < (starts[line] ?? 0)) line--;
    while (at >= (starts[line + 1] ?? Infinity)) line++;
    return line + 1;
  }
  const spotOf = ({ start }: AnyNode) => spots.push([name, lineAt(start)]) - 1;

  /** `start` is that of the node's labels, which must stay next to a loop. */
  function visit(node: AnyNode, start = node.start) {
    const { body } = node as { body: AnyNode };
    let close = '';
    if (LOOP.test(node.type)) {
      const spot = spotOf(node);
      added.push([start, `{${RUN}.enter(${spot});`], [body.start, `{${RUN}.turn(${spot});`]);
      close = '}';
    } else if (FUNCTION.test(node.type)) {
      const call = `${RUN}.call(${spotOf(node)})`;
      if (body.type === 'BlockStatement')
        added.push([body.body.findLast((one) => 'directive' in one)?.end ?? body.start + 1, `;${call};`]);
      else {
        added.push([body.start, `(${call},`]);
        close = ')';
      }
    }
    for (const key in node) {
      const value = node[key as keyof AnyNode] as unknown as AnyNode | AnyNode[] | null;
      if (Array.isArray(value)) for (const one of value) one && visit(one);
      else if (value?.type) visit(value, node.type === 'LabeledStatement' ? start : undefined);
    }
    if (close) added.push([body.end, close]);
    if (close === '}') added.push([node.end, close]);
  }
  visit(parse(code, { ecmaVersion: 'latest' }));

  added.sort(([a], [b]) => a - b);
  const pieces = added.map(([at, text], index) => code.slice(added[index - 1]?.[0] ?? 0, at) + text);
  return {
    script: `${pieces.join('')}${code.slice(added.at(-1)?.[0] ?? 0)}\n//# sourceURL=${name}`,
    shifts: added.map(([at, text]) => [lineAt(at), at - (starts[line] ?? 0), text.length]),
  };
}
