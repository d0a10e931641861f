import type { Text } from '@manyhands/core';

/** Why a match cannot be played, in the player's language, with the programmer's details in English. */
export class Problem extends Error {
  constructor(
    readonly text: Exclude<Text, string>,
    details = '',
  ) {
    super(details);
  }
}

export const asProblem = (error: unknown): Problem =>
  error instanceof Problem
    ? error
    : new Problem({ key: 'broken' }, error instanceof Error ? error.message : `${error}`);
