import type { Element, Node } from '@xmldom/xmldom';

export const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';
const MOST_DEPTH = 200;

/** What only draws. Animation elements are not here, since they can set a link. */
const DRAWING =
  /^(svg|g|defs|symbol|use|switch|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|style|clipPath|mask|pattern|marker|(linear|radial)Gradient|stop|filter|fe[A-Z][A-Za-z]*)$/;
const UNSEEN = /^(title|desc|metadata)$/;
const INSIDE = /^\s*(#|data:(image\/(png|jpe?g|gif|webp)|font\/[\w-]+|application\/(x-)?font[\w-]*)[;,])/i;

/** An escape could spell any of the ways in which CSS loads a file, so it counts as one. */
const reachesOut = (css: string) =>
  /\\|@import|(image-set|image|src|expression)\s*\(|javascript:/i.test(css) ||
  css
    .split(/url\s*\(\s*['"]?/i)
    .slice(1)
    .some((address) => !INSIDE.test(address));

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Writes a drawing again from the parts known to be harmless, so that it is safe even as a page of its own. */
export function cleanSvg(root: Element): { svg: string; cleaned: boolean } {
  let cleaned = false;
  const drop = () => {
    cleaned = true;
    return '';
  };

  /** Takes out single declarations, so that a web font does not cost a drawing its colours. */
  function cleanCss(css: string): string {
    if (!reachesOut(css)) return css;
    const rest = css
      .replace(/@import\s*(url\([^)]*\)|"[^"]*"|'[^']*')[^;]*;?/gi, drop)
      .replace(/(?:url\([^()]*\)|[^;{}])+/gi, (part) => (reachesOut(part) ? drop() : part));
    return reachesOut(rest) ? drop() : rest;
  }

  function attributesOf(element: Element): string {
    const kept = new Map<string, string>();
    for (const { name, localName, namespaceURI, value } of element.attributes) {
      if (localName === 'href' && (!namespaceURI || namespaceURI === XLINK)) {
        if (element.localName !== 'a' && INSIDE.test(value)) kept.set('href', value.trim());
        else drop();
      } else if (name === 'style') kept.set(name, cleanCss(value));
      else if (name === 'xml:space') kept.set(name, value);
      else if (namespaceURI || name === 'xmlns' || !/^[a-z][\w-]*$/i.test(name)) continue;
      else if (/^on/i.test(name) || reachesOut(value)) drop();
      else kept.set(name, value);
    }
    return [...kept].map(([name, value]) => ` ${name}="${escapeXml(value)}"`).join('');
  }

  function write(node: Node, depth: number): string {
    if (node.nodeType === node.TEXT_NODE || node.nodeType === node.CDATA_SECTION_NODE)
      return escapeXml(node.nodeValue ?? '');
    if (node.nodeType !== node.ELEMENT_NODE) return '';
    if (depth > MOST_DEPTH) throw new RangeError('The drawing is nested too deeply.');
    const element = node as Element;
    const name = element.localName === 'a' ? 'g' : (element.localName ?? '');
    // Editors keep their own settings in namespaces of their own.
    if (element.namespaceURI !== root.namespaceURI || UNSEEN.test(name))
      return name === 'script' ? drop() : '';
    if (!DRAWING.test(name)) return drop();
    const inside =
      name === 'style'
        ? escapeXml(cleanCss(element.textContent ?? ''))
        : [...element.childNodes].map((child) => write(child, depth + 1)).join('');
    const start = `<${name}${depth ? '' : ` xmlns="${SVG}"`}${attributesOf(element)}`;
    return inside ? `${start}>${inside}</${name}>` : `${start}/>`;
  }

  return { svg: write(root, 0), cleaned };
}
