import { InvalidArgumentError } from 'commander';

/** Reads a flag's value. */
export function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number, in the digits 0 to 9.');
}

export function portNumber(typed: string): number {
  if (wholeNumber(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

/** A path as it must be typed in a command that is printed for the user to copy. */
export const asArgument = (path: string): string => (/^[\w./\\-]+$/.test(path) ? path : `"${path}"`);
