import { InvalidArgumentError, Option } from 'commander';
import { say } from './language.ts';

/** Reads a flag's value. */
export function wholeNumber(typed: string): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError(say('flag.whole-number'));
}

function portNumber(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= 65_535) return Number(typed);
  throw new InvalidArgumentError(say('flag.port'));
}

/** Each command has its own usual port, so that they can run side by side. */
export const portOption = (usual: number, help = say('help.port')): Option =>
  new Option('--port <number>', help).argParser(portNumber).default(usual);

export const EVERY_NETWORK = '0.0.0.0';

export const hostOption = (): Option =>
  new Option('--host [address]', say('help.host-address')).preset(EVERY_NETWORK);

/** A path as it must be typed in a command that is printed for the user to copy. */
export const asArgument = (path: string): string => (/^[\w./\\-]+$/.test(path) ? path : `"${path}"`);
