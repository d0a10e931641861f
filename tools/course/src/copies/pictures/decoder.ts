// The process that decodes pictures. It answers each file's bytes with its look and those of its figures, or with null.
import sharp from 'sharp';
import { figuresIn } from './figures.ts';
import { type Look, partsOf } from './look.ts';
import { shrink } from './shrink.ts';
import { isDetailed } from './verdict.ts';

/** A phone's photo fits. JPEG is decoded at an eighth of its size, and so may be larger than the rest. */
const MAX_PIXELS = 25e6;
const MAX_JPEG_PIXELS = 65e6;
const WORKING_PIXELS = 400 * 400;
const MAX_WORKING_SIDE = 4000;

sharp.cache(false);
sharp.concurrency(1);

// Given bytes and no path, the SVG renderer loads nothing that a drawing names except data URLs.
const open = (bytes: Uint8Array) =>
  sharp(bytes, { failOn: 'none', limitInputPixels: false, autoOrient: true });

/** A drawing may hold pictures, and drawings that hold more. */
async function pixelsIn(bytes: Buffer, depth = 0): Promise<number> {
  const { format, width, height } = await open(bytes).metadata();
  if (format !== 'svg') return width * height * (format === 'jpeg' ? MAX_PIXELS / MAX_JPEG_PIXELS : 1);
  if (depth > 2) return Infinity;
  let pixels = 0;
  for (const [, packed = ''] of bytes.toString('latin1').matchAll(/;base64,([^"')]+)/g)) {
    const inner = Buffer.from(packed.replace(/&#\w+;/g, ''), 'base64');
    // Fonts are written in the same way.
    pixels += await pixelsIn(inner, depth + 1).catch(() => 0);
  }
  return pixels;
}

async function decode(bytes: Buffer): Promise<Look[] | null> {
  if ((await pixelsIn(bytes)) > MAX_PIXELS) return null;
  const picture = open(bytes);
  const { format, isPalette, autoOrient: size } = await picture.metadata();
  const fitting = Math.sqrt(WORKING_PIXELS / (size.width * size.height));
  const zoom = format === 'svg' ? fitting : Math.min(fitting, 1);
  const side = (length: number) => Math.min(Math.max(Math.round(length * zoom), 1), MAX_WORKING_SIDE);
  const { data, info } = await picture
    .resize(side(size.width), side(size.height), { fit: 'fill', fastShrinkOnLoad: false })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  const pixels = { width: info.width, height: info.height, data };
  const origin = {
    scale: format === 'svg' ? 1 : 1 / zoom,
    fades: format !== 'gif',
    lossy: isPalette || !['png', 'svg'].includes(format),
  };
  // Cutting a figure out leaves its edge wholly solid or wholly clear, as a GIF does.
  const cut = { ...origin, fades: false, lossy: true };
  const figures = figuresIn(pixels).map((figure) => partsOf(shrink(figure, cut))[0] as Look);
  return [shrink(pixels, origin), ...figures.filter(isDetailed)];
}

process.on('message', async (bytes: Buffer) => process.send?.(await decode(bytes).catch(() => null)));
process.send?.('ready');
