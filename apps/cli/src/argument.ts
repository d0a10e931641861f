import { InvalidArgumentError, Option } from 'commander';

/** Reads a flag's value. */
export function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number, in the digits 0 to 9.');
}

function portNumber(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError('Give a number from 0 to 65535.');
}

/** Each command has its own usual port, so that they can run side by side. */
export const portOption = (usual: number, help = 'the port to listen on; 0 takes any free one'): Option =>
  new Option('--port <number>', help).argParser(portNumber).default(usual);

export const EVERY_NETWORK = '0.0.0.0';

export const hostOption = (): Option =>
  new Option('--host [address]', 'let other devices in, on every network or on this address').preset(
    EVERY_NETWORK,
  );

/** A path as it must be typed in a command that is printed for the user to copy. */
export const asArgument = (path: string): string => (/^[\w./\\-]+$/.test(path) ? path : `"${path}"`);
