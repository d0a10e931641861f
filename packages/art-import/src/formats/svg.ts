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

/** Illustrator names its namespaces and styles by entities. Only short, plain ones are filled in, once. */
function fillEntities(file: string, text: string): string {
  const declared = text.slice(0, 65_536).matchAll(/<!ENTITY\s+(\w+)\s+"([^"&<%]{0,300})"\s*>/g);
  const entities = new Map([...declared].map(([, name, value]) => [name, value]));
  let length = text.length;
  return text.replace(/&(\w+);/g, (whole, name) => {
    const value = entities.get(name) ?? whole;
    length += value.length - whole.length;
    checkLength(file, length, limits.svgBytes);
    return value;
  });
}

export function readSvg({ name: file, bytes }: ArtFile): Found & { frames: [VectorFrame] } {
  checkLength(file, bytes.length, limits.svgBytes);
  const parser = new DOMParser({ onError: (level) => level === 'warning' || refuse('damaged', { file }) });
  const source = fillEntities(file, textOf(bytes).trim());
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
  const exactWidth = statedWidth ?? (statedHeight ? (statedHeight * across) / down : across);
  const exactHeight = statedHeight ?? (exactWidth * down) / across;
  if (!(exactWidth > 0 && exactHeight > 0 && exactWidth * exactHeight < Infinity))
    refuse('svg-size', { file });

  // A drawing loses nothing by being given a smaller size.
  const scale = Math.min(1, limits.side / Math.max(exactWidth, exactHeight));
  const width = Math.max(1, Math.round(exactWidth * scale));
  const height = Math.max(1, Math.round(exactHeight * scale));
  if (!hasBox) root.setAttribute('viewBox', `0 0 ${exactWidth} ${exactHeight}`);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  const { svg, cleaned } = cleanSvg(root);
  return {
    frames: [{ width, height, svg, ms: USUAL_MS }],
    notes: cleaned ? [{ key: 'svg-cleaned', params: { file } }] : [],
  };
}
