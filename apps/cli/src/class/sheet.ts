import type { IssuedCodes } from '@manyhands/class-server';

export function describeSheet({ codes, sheet }: IssuedCodes): string | undefined {
  const count = codes.length === 1 ? `a code for ${codes[0]?.id}` : `codes for ${codes.length} students`;
  return sheet && `Wrote ${count} to ${sheet}. Print it, hand out the slips, and delete it.`;
}
