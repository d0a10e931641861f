import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, isScalar, parseDocument, Scalar, visit, type YAMLMap } from 'yaml';
import { asKey } from '../read/typed.ts';

export const parse = (text: string): Document =>
  parseDocument(text.replaceAll('\u00a0', ' '), { schema: 'failsafe' });

/** Whether a text is sound YAML that holds just this. */
export function holds(text: string, wanted: unknown): boolean {
  const document = parse(text);
  return document.errors.length === 0 && isDeepStrictEqual(document.toJS() || [], wanted);
}

/** A change to a value must not reach the other places that borrow it. */
export function copyAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const copy = alias.resolve(document)?.clone();
      return isNode(copy) ? Object.assign(copy, { anchor: undefined, comment: alias.comment }) : undefined;
    },
  });
}

const pairOf = (map: YAMLMap, key: string) =>
  map.items.find((pair) => asKey(String(isScalar(pair.key) ? pair.key.value : pair.key)) === asKey(key));

/** However the teacher spelt the key. */
export const valueAt = (map: YAMLMap, key: string): unknown => pairOf(map, key)?.value;

/** An empty value removes the key. A comment beside it stays. */
export function setIn(
  document: Document,
  map: YAMLMap,
  [key = '', ...rest]: string[],
  value: string | string[],
) {
  const pair = pairOf(map, key);
  const old = isNode(pair?.value) ? pair.value : undefined;
  if (rest.length > 0 && isMap(old)) return setIn(document, old, rest, value);
  if (value === '') {
    if (!pair || rest.length > 0) return;
    const notes = [map.comment, isNode(pair.key) && pair.key.commentBefore, old?.comment].filter(Boolean);
    map.items.splice(map.items.indexOf(pair), 1);
    if (notes.length > 0) map.comment = notes.join('\n');
    return;
  }
  const node = document.createNode(
    rest.reduceRight((inner: unknown, outer) => ({ [outer]: inner }), value),
    { flow: true },
  );
  if (isScalar(node) && /[:#]/.test(`${value}`)) node.type = Scalar.QUOTE_DOUBLE;
  Object.assign(node, { comment: old?.comment, commentBefore: old?.commentBefore });
  if (pair) pair.value = node;
  else map.add(document.createPair(key, node));
}

/** The document's text. Lines that differ from the `original` only in their spacing are as the teacher had them. */
export function written(document: Document, original: string): string {
  const plain = document.toString({ lineWidth: 0 });
  const gist = (line: string) => line.replace(/(?<=\S) +(?=[#\]}])|(?<=[[{,:]) +/g, '').trimEnd();
  const typed = new Map(original.split('\n').map((line) => [gist(line), line]));
  const kept = plain
    .split('\n')
    .map((line) => typed.get(gist(line)) ?? line)
    .join('\n');
  return holds(kept, parse(plain).toJS()) ? kept : plain;
}
