import { readdressed } from './art.ts';
import type { PackedGame } from './types.ts';

/** Downloads a packed game from the page's own site. Its art cannot make the page call any address. */
export async function fetchGame(address: string | URL): Promise<PackedGame> {
  const response = await fetch(address, { mode: 'same-origin' });
  const packed: PackedGame | undefined = response.ok ? await response.json() : undefined;
  if (packed?.format !== 1) throw new Error(`There is no game at ${address}.`);
  const inlineOnly = (src: string) => (src.startsWith('data:') ? src : undefined);
  return { ...packed, art: packed.art.flatMap((pack) => readdressed(pack, undefined, inlineOnly)) };
}
