import type { Params } from '@manyhands/core';
import { InputError, type Phrase } from '@manyhands/languages';
import { limits } from './limits.ts';
import { messages } from './messages/index.ts';

/** Words for the artist, to be looked up in `artMessages`. */
export interface Remark {
  readonly key: keyof typeof messages.en;
  readonly params?: Params;
}

/** The artist's to fix. */
export class ArtError extends InputError {
  readonly remarks: readonly Remark[];
  constructor(...remarks: Remark[]) {
    super(remarks.map((remark, index) => [index ? '\n' : '', { ...remark, catalogue: messages } as Phrase]));
    this.remarks = remarks;
  }
}

export function refuse(key: keyof typeof messages.en, params?: Params): never {
  throw new ArtError({ key, params });
}

/** Whatever else a decoder throws means that the file is not what its first bytes promised. */
export async function decoding<Result>(
  file: string,
  decode: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await decode();
  } catch (error) {
    if (error instanceof ArtError) throw error;
    throw Object.assign(new ArtError({ key: 'damaged', params: { file } }), { cause: error });
  }
}

export function checkSize(file: string, width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) refuse('damaged', { file });
  if (width * height > limits.pixels || Math.max(width, height) > limits.side)
    refuse('too-many-pixels', { file, width, height, most: limits.pixels / 1e6, side: limits.side });
}

export function checkAnimation(file: string, count: number, pixels: number): void {
  if (count < 1) refuse('damaged', { file });
  if (count > limits.frames || (count > 1 && pixels > limits.animationPixels))
    refuse('too-many-frames', { file, count, most: limits.frames, pixels: limits.animationPixels / 1e6 });
}
