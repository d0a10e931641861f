export const MEGABYTE = 1_000_000;

/** What is refused, from a file's length and header, and what is scaled down. */
export const limits = {
  fileBytes: 30 * MEGABYTE,
  svgBytes: 5 * MEGABYTE,
  /** Of one picture. It lets in a 50-megapixel phone's photos. */
  pixels: 52_000_000,
  side: 16_384,
  frames: 1000,
  /** Of all the frames of an animation. */
  animationPixels: 64_000_000,
  soundSeconds: 60,
  /** Of a pack's files together. */
  packBytes: 40 * MEGABYTE,
  /** A picture with more pixels than a square of this side is scaled down to fit that square. */
  keptSide: 2048,
  /** Frames are scaled down until their sheet fits a square of this side. */
  sheetSide: 4096,
} as const;
