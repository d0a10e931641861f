import type { ArtPack } from '@manyhands/core';

export interface Check {
  ok: boolean;
  problems: { message: string }[];
  notes: { message: string }[];
  provides: { role: string; entry: string; export: string; game?: string; pack?: ArtPack }[];
}

export async function check(_scratch: string, _tarballs: Map<string, Buffer>): Promise<Check | null> {
  return null;
}
