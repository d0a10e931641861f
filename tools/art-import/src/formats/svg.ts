import { DOMParser } from '@xmldom/xmldom';
import { refuse } from '../errors.ts';
import { limits } from '../limits.ts';
import { type ArtFile, type Found, USUAL_MS, type VectorFrame } from '../reading.ts';
import { checkLength, textOf } from '../sniff.ts';
import { cleanSvg, SVG } from './svg-clean.ts';

const PIXELS_IN: Record<string, number> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  q: 96 / 101.6,
  pt: 96 / 72,
  pc: 16,
  em: 16,
  rem: 16,
};

/** Nothing for a share of the window, such as `100%`. */
function pixelsOf(length: string | null): number | undefined {
  const [, number, unit = ''] =
    /^([\d.]+(?:e[+-]?\d+)?)([a-z]*)$/.exec(length?.trim().toLowerCase() ?? '') ?? [];
  return Number(number) * (PIXELS_IN[unit] ?? 0) || undefined;
}

/** Illustrator names its namespaces and styles by entities. Only plain ones are filled in, once. */
function fillEntities(file: string, text: string): string {
  const declared = text.slice(0, 65_536).matchAll(/<!ENTITY\s+([\w.-]+)\s+(["'])([^&<]*?)\2\s*>/g);
  const entities = new Map([...declared].map(([, name, , value]) => [name, value]));
  let length = text.length;
  return text.replace(/&([\w.-]+);/g, (whole, name) => {
    const value = entities.get(name) ?? whole;
    length += value.length - whole.length;
    checkLength(file, length, limits.svgBytes);
    return value;
  });
}

/** Older programs write in the code page of their computer, and name it. */
function sourceOf(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const named = /^<\?xml[^>]*encoding\s*=\s*["']((?:iso|windows)-[\d-]+)/i.exec(start)?.[1];
  return (named ? new TextDecoder(named).decode(bytes) : textOf(bytes)).trim();
}

/** Of drawings that are pictures in other drawings. */
const MOST_NESTED = 4;
/** What a browser gives a drawing that states no size. */
const USUAL_SIZE = [300, 150] as const;

export function readSvg({ name: file, bytes }: ArtFile, nested = 0): Found & { frames: [VectorFrame] } {
  checkLength(file, bytes.length, limits.svgBytes);
  const parser = new DOMParser({ onError: (level) => level === 'warning' || refuse('damaged', { file }) });
  const source = fillEntities(file, sourceOf(bytes));
  const root = parser.parseFromString(source, 'image/svg+xml').documentElement;
  if (root?.localName !== 'svg' || (root.namespaceURI ?? SVG) !== SVG) return refuse('unknown', { file });

  const [, , across = 0, down = 0] = (root.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const hasBox = across > 0 && down > 0;
  const [statedWidth, statedHeight] = [
    pixelsOf(root.getAttribute('width')),
    pixelsOf(root.getAttribute('height')),
  ];
  const isSized = hasBox || !!(statedWidth && statedHeight);
  const exactWidth =
    statedWidth ?? (!hasBox ? USUAL_SIZE[0] : statedHeight ? (statedHeight * across) / down : across);
  const exactHeight = statedHeight ?? (hasBox ? (exactWidth * down) / across : USUAL_SIZE[1]);
  if (
    !(
      exactWidth > 0 &&
      exactHeight > 0 &&
      exactWidth * exactHeight < Infinity &&
      (isSized || root.firstChild)
    )
  )
    refuse('svg-size', { file });

  // A drawing loses nothing by being given a smaller size.
  const scale = Math.min(1, limits.side / Math.max(exactWidth, exactHeight));
  const width = Math.max(1, Math.round(exactWidth * scale));
  const height = Math.max(1, Math.round(exactHeight * scale));
  if (!hasBox) root.setAttribute('viewBox', `0 0 ${exactWidth} ${exactHeight}`);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  const { svg, cleaned } = cleanSvg(root, (inner) =>
    nested < MOST_NESTED
      ? readSvg({ name: file, bytes: inner }, nested + 1).frames[0].svg
      : refuse('damaged', { file }),
  );
  const keys = [...(isSized ? [] : ['svg-size' as const]), ...(cleaned ? ['svg-cleaned' as const] : [])];
  return {
    frames: [{ width, height, svg, ms: USUAL_MS }],
    notes: keys.map((key) => ({ key, params: { file } })),
  };
}
