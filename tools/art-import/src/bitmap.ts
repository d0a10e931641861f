/** Four bytes a pixel: red, green, blue and opacity. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export const blank = (width: number, height: number): Bitmap => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

const wordsOf = ({ data }: Bitmap) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

export function crop(source: Bitmap, left: number, top: number, width: number, height: number): Bitmap {
  const part = blank(width, height);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * source.width + left) * 4;
    part.data.set(source.data.subarray(start, start + width * 4), y * width * 4);
  }
  return part;
}

/** Lays `source` over `target`. What falls outside is lost. */
export function drawOver(target: Bitmap, source: Bitmap, left: number, top: number, opacity = 1): Bitmap {
  const [under, over] = [target.data, source.data];
  const right = Math.min(source.width, target.width - left);
  const bottom = Math.min(source.height, target.height - top);
  for (let y = Math.max(0, -top); y < bottom; y++) {
    for (let x = Math.max(0, -left); x < right; x++) {
      const from = (y * source.width + x) * 4;
      const to = ((top + y) * target.width + left + x) * 4;
      const cover = (over[from + 3] as number) * opacity;
      if (cover === 0) continue;
      const through = (under[to + 3] as number) * (1 - cover / 255);
      for (let c = 0; c < 3; c++)
        under[to + c] =
          ((over[from + c] as number) * cover + (under[to + c] as number) * through) / (cover + through);
      under[to + 3] = cover + through;
    }
  }
  return target;
}

/** Sets upright a picture that is stored in one of EXIF's eight orientations. */
export function orient(source: Bitmap, orientation = 1): Bitmap {
  if (!(orientation >= 2 && orientation <= 8)) return source;
  const { width, height } = source;
  const sideways = orientation >= 5;
  const mirrorX = [2, 3, 7, 8].includes(orientation);
  const mirrorY = [3, 4, 6, 7].includes(orientation);
  const upright = sideways ? blank(height, width) : blank(width, height);
  const [from, to] = [wordsOf(source), wordsOf(upright)];
  for (let y = 0; y < height; y++) {
    const v = mirrorY ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const u = mirrorX ? width - 1 - x : x;
      to[sideways ? u * height + v : v * width + u] = from[y * width + x] as number;
    }
  }
  return upright;
}

/** Each pixel is the mean of those it replaces, weighed by opacity so that edges gain no dark fringe. */
export function shrink(source: Bitmap, scale: number): Bitmap {
  if (scale >= 1) return source;
  const scaled = (length: number) => Math.max(1, Math.floor(length * scale + 1e-6));
  const small = blank(scaled(source.width), scaled(source.height));
  const [across, down] = [source.width / small.width, source.height / small.height];
  const { data } = source;
  for (let y = 0, to = 0; y < small.height; y++) {
    const top = Math.round(y * down);
    const bottom = Math.round((y + 1) * down);
    for (let x = 0; x < small.width; x++, to += 4) {
      const left = Math.round(x * across);
      const right = Math.round((x + 1) * across);
      let red = 0;
      let green = 0;
      let blue = 0;
      let cover = 0;
      for (let row = top; row < bottom; row++) {
        const end = (row * source.width + right) * 4;
        for (let at = (row * source.width + left) * 4; at < end; at += 4) {
          const alpha = data[at + 3] as number;
          red += (data[at] as number) * alpha;
          green += (data[at + 1] as number) * alpha;
          blue += (data[at + 2] as number) * alpha;
          cover += alpha;
        }
      }
      small.data[to] = red / cover;
      small.data[to + 1] = green / cover;
      small.data[to + 2] = blue / cover;
      small.data[to + 3] = cover / ((right - left) * (bottom - top));
    }
  }
  return small;
}

/** Whether every pixel has this opacity. */
export function isAll({ data }: Bitmap, alpha: 0 | 255): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== alpha) return false;
  return true;
}
