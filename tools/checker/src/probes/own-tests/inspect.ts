interface Settings {
  depth?: number | null;
}

const quoted = (text: string) =>
  text.includes("'") ? JSON.stringify(text) : `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"')}'`;

/** Node's `inspect`, on one line. Tests compare what it gives, so unlike the console's it shortens no list. */
export function inspect(value: unknown, { depth = 2 }: Settings = {}): string {
  function show(one: unknown, parents: unknown[]): string {
    if (typeof one === 'string') return quoted(one);
    if (typeof one === 'bigint') return `${one}n`;
    if (typeof one === 'function') return one.name ? `[Function: ${one.name}]` : '[Function (anonymous)]';
    if (typeof one !== 'object' || one === null) return Object.is(one, -0) ? '-0' : String(one);
    if (one instanceof Error || one instanceof RegExp) return String(one);
    if (one instanceof Date) return one.toJSON() ?? 'Invalid Date';
    if (parents.includes(one)) return '[Circular]';
    const name = one.constructor?.name ?? 'Object';
    if (parents.length > (depth ?? Infinity)) return `[${name}]`;
    const inner = (item: unknown) => show(item, [...parents, one]);
    const listed = (open: string, parts: string[], close: string) =>
      parts.length > 0 ? `${open} ${parts.join(', ')} ${close}` : open + close;
    if (Array.isArray(one)) return listed('[', Array.from(one, inner), ']');
    if (one instanceof Set) return listed(`Set(${one.size}) {`, Array.from(one, inner), '}');
    if (one instanceof Map)
      return listed(
        `Map(${one.size}) {`,
        Array.from(one, (pair) => pair.map(inner).join(' => ')),
        '}',
      );
    const keyOf = (key: string) => (/^[a-z_]\w*$/i.test(key) ? key : quoted(key));
    const fields = Object.entries(one).map(([key, item]) => `${keyOf(key)}: ${inner(item)}`);
    return listed(name === 'Object' ? '{' : `${name} {`, fields, '}');
  }
  return show(value, []);
}
