export interface Element {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly Element[];
}

/** An element as a value, such as a gradient, is written once and referred to. */
export type Attributes = { readonly [name: string]: string | number | Element | undefined };

/** Lists are drawn in order, and `false` draws nothing. */
export type Drawing = Element | false | readonly Drawing[];

const flatten = (drawing: Drawing): Element[] =>
  drawing === false ? [] : 'tag' in drawing ? [drawing] : drawing.flatMap(flatten);

export const element = (tag: string, attributes: Attributes, ...children: Drawing[]): Element => ({
  tag,
  attributes,
  children: flatten(children),
});

/** Shorter markup than this costs less to repeat than to refer to. */
const WORTH_SHARING = 44;

/** Small numbers are scales and opacities, which need a digit more than lengths do. */
const round = (number: number): number => Number(number.toFixed(number < 1.5 ? 2 : 1));

const shortened = (value: string): string =>
  value
    .replace(/\d+\.\d+(e-\d+)?/g, (number) => `${round(Number(number))}`.replace(/^0\./, '.'))
    .replaceAll(' -', '-');

/** A group that only moves, fades or outlines one thing can hand that job to the thing itself. */
const canMerge = (outer: Attributes, inner: Attributes): boolean =>
  !('clip-path' in outer || 'clip-path' in inner) &&
  Object.keys(outer).every((name) => name === 'transform' || !(name in inner));

function merged({ tag, attributes, children }: Element): Element | undefined {
  const [only] = children;
  if (tag !== 'g' || !only || children.length > 1 || !canMerge(attributes, only.attributes)) return;
  const transform = `${attributes.transform ?? ''}${only.attributes.transform ?? ''}` || undefined;
  return { ...only, attributes: { ...only.attributes, ...attributes, transform } };
}

function markup({ tag, attributes }: Element, inside: string, refer: (value: Element) => string): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined
      ? ''
      : ` ${name}="${typeof value === 'object' ? refer(value) : shortened(`${value}`)}"`,
  );
  return `<${tag}${written.join('')}${inside ? `>${inside}</${tag}>` : '/>'}`;
}

/** Writes a file in which whatever is drawn twice, such as a helmet in every frame, is stored once. */
export function toSvg(width: number, height: number, drawing: Drawing): string {
  const spelled = new Map<Element, string>();
  const spell = (node: Element): string => {
    if (!spelled.has(node)) spelled.set(node, markup(node, node.children.map(spell).join(''), spell));
    return spelled.get(node) as string;
  };

  const uses = new Map<string, number>();
  const count = (node: Element): void => {
    const before = uses.get(spell(node)) ?? 0;
    uses.set(spell(node), before + 1);
    if (before === 0) node.children.forEach(count);
  };

  const ids = new Map<string, string>();
  const definitions: string[] = [];
  const define = (node: Element): string => {
    if (!ids.has(spell(node))) {
      const id = `_${ids.size.toString(36)}`;
      ids.set(spell(node), id);
      const { attributes, ...rest } = compact(node);
      definitions.push(write({ ...rest, attributes: { id, ...attributes } }));
    }
    return `#${ids.get(spell(node))}`;
  };
  const share = (node: Element): Element =>
    (uses.get(spell(node)) ?? 0) > 1 && spell(node).length > WORTH_SHARING
      ? element('use', { href: define(node) })
      : compact(node);
  const compact = (node: Element): Element => {
    const whole = { ...node, children: node.children.map(share) };
    return merged(whole) ?? whole;
  };
  const write = (node: Element): string =>
    markup(node, node.children.map(write).join(''), (value) => `url(${define(value)})`);

  const nodes = flatten(drawing);
  nodes.forEach(count);
  const body = nodes.map(share).map(write).join('');
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}><defs>${definitions.join('')}</defs>${body}</svg>\n`;
}
