import type { Element, Node } from '@xmldom/xmldom';
import { cleanEmbedded } from './svg-embedded.ts';

export const SVG = 'http://www.w3.org/2000/svg';
const XLINK = 'http://www.w3.org/1999/xlink';
const XHTML = 'http://www.w3.org/1999/xhtml';
const MOST_DEPTH = 200;

const DRAWING =
  /^(svg|g|defs|foreignObject|symbol|use|switch|path|rect|circle|ellipse|line|polyline|polygon|text|tspan|textPath|image|style|clipPath|mask|pattern|marker|(linear|radial)Gradient|stop|filter|fe[A-Z][A-Za-z]*)$/;
/** The HTML in which draw.io and others set a drawing's words. */
const WORDS = /^(body|div|span|p|br|b|i|u|s|em|strong|font|su[bp]|h[1-6]|[uo]l|li|table|tbody|t[rdh])$/;
const MOVING = /^(set|animate(Transform|Motion)?|mpath)$/;
/** What an animation may not set, since it could make a link or a script of it. */
const NOT_TO_SET = /href|src|^\s*on/i;
const UNSEEN = /^(title|desc|metadata)$/;
const INSIDE =
  /^\s*(#|data:((image|img)\/(png|jpe?g|gif|webp|avif|bmp)|font\/[\w-]+|application\/((x-)?font[\w-]*|octet-stream))[;,])/i;

/** An escape could spell any of the ways in which CSS loads a file. */
const unescaped = (css: string) =>
  css.replace(/\\(?:([\da-f]{1,6})(?:\r\n|\s)?|(.))/gis, (_, code, sign) =>
    code ? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)) : sign,
  );

function reachesOut(written: string): boolean {
  const css = unescaped(written);
  const addresses = css.split(/url\s*\(\s*['"]?/i).slice(1);
  return (
    /@import|(image-set|image|src|expression)\s*\(|javascript:/i.test(css) ||
    addresses.some((address) => !INSIDE.test(address))
  );
}

const escapeXml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Writes a drawing again from the parts known to be harmless, so that it is safe even as a page of its own. */
export function cleanSvg(
  root: Element,
  cleanDrawing: (bytes: Uint8Array) => string,
): { svg: string; cleaned: boolean } {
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
        const isPicture = /^(image|feImage)$/.test(element.localName ?? '');
        const address = /^\s*#/.test(value) ? value.trim() : isPicture && cleanEmbedded(value, cleanDrawing);
        if (address && element.localName !== 'a') kept.set('href', address);
        else drop();
      } else if (name === 'style') kept.set(name, cleanCss(value));
      else if (name === 'xml:space' || name === 'xml:lang') kept.set(name, value);
      else if (namespaceURI || name === 'xmlns' || !/^[a-z][\w-]*$/i.test(name)) continue;
      else if (/^(on|background$)/i.test(name) || reachesOut(value)) drop();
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
    const parent = element.parentNode as Element;
    const isHtml = element.namespaceURI === XHTML;
    const plainLink = isHtml
      ? 'span'
      : /^(text|tspan|textPath)$/.test(parent.localName ?? '')
        ? 'tspan'
        : 'g';
    const name = element.localName === 'a' ? plainLink : (element.localName ?? '');
    // Editors keep their own settings in namespaces of their own.
    if ((!isHtml && element.namespaceURI !== root.namespaceURI) || UNSEEN.test(name))
      return name === 'script' ? drop() : '';
    const moves = MOVING.test(name) && !NOT_TO_SET.test(element.getAttribute('attributeName') ?? '');
    if (!(isHtml ? WORDS.test(name) : DRAWING.test(name) || moves)) return drop();
    const isSwitch = !depth || element.namespaceURI !== parent.namespaceURI;
    const inside =
      name === 'style'
        ? escapeXml(cleanCss(element.textContent ?? ''))
        : [...element.childNodes].map((child) => write(child, depth + 1)).join('');
    const start = `<${name}${isSwitch ? ` xmlns="${isHtml ? XHTML : SVG}"` : ''}${attributesOf(element)}`;
    return inside ? `${start}>${inside}</${name}>` : `${start}/>`;
  }

  return { svg: write(root, 0), cleaned };
}
