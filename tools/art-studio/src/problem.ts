import { ArtError } from '@manyhands/art-import';
import type { Params, Text } from '@manyhands/core';
import type { Word } from './words.ts';

/** The artist's to fix, in the studio's own words. */
export class Problem extends Error {
  readonly remarks: Text[];
  constructor(key: Word, params?: Params) {
    super(key);
    this.remarks = [{ key, params }];
  }
}

export const isProblem = (error: unknown, key: Word): boolean =>
  error instanceof Problem && error.message === key;

export function remarksOf(error: unknown): readonly Text[] {
  if (error instanceof ArtError || error instanceof Problem) return error.remarks;
  console.error(error);
  return [{ key: 'failed' }];
}
