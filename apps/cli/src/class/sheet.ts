import type { IssuedCodes } from '@manyhands/class-server';
import { say } from '../language.ts';

export function describeSheet({ codes, sheet }: IssuedCodes): string | undefined {
  const count =
    codes.length === 1
      ? say('codes.one', { id: codes[0]?.id ?? '' })
      : say('codes.many', { count: codes.length });
  return sheet && say('codes.wrote', { codes: count, sheet });
}
