import { join, littleEndian, nameAt, partOf, viewOf } from '../../bytes.ts';
import type { Animation, Patch } from './play.ts';

const [HAS_PROFILE, HAS_ALPHA] = [0x20, 0x10];
const [CLEARS, REPLACES] = [1, 2];
const FRAME_HEADER = 16;

const chunk = (name: string, data: Uint8Array) =>
  join([name, littleEndian(data.length, 4), data, data.length % 2 ? [0] : []]);
const threeBytes = (data: Uint8Array, at: number) =>
  viewOf(data).getUint16(at, true) + ((data[at + 2] ?? 0) << 16);

/** Nothing for a still WebP. */
export function splitWebp(bytes: Uint8Array): Animation | undefined {
  const view = viewOf(bytes);
  const chunks: { name: string; data: Uint8Array }[] = [];
  for (let at = 12; at < view.getUint32(4, true); ) {
    const data = partOf(bytes, at + 8, view.getUint32(at + 4, true));
    chunks.push({ name: nameAt(bytes, at), data });
    at += 8 + data.length + (data.length % 2);
  }
  const named = (wanted: string) => chunks.find(({ name }) => name === wanted)?.data;
  const [header, plan, profile] = [named('VP8X'), named('ANIM'), named('ICCP')];
  if (!header || !plan) return undefined;

  const patchOf = (data: Uint8Array): Patch => ({
    left: threeBytes(data, 0) * 2,
    top: threeBytes(data, 3) * 2,
    width: threeBytes(data, 6) + 1,
    height: threeBytes(data, 9) + 1,
    ms: threeBytes(data, 12),
    after: (data[15] ?? 0) & CLEARS ? 'clear' : 'keep',
    blends: !((data[15] ?? 0) & REPLACES),
    still() {
      const flags = littleEndian(HAS_ALPHA | (profile ? HAS_PROFILE : 0), 4);
      const size = chunk('VP8X', join([flags, data.subarray(6, 12)]));
      return chunk(
        'RIFF',
        join(['WEBP', size, profile ? chunk('ICCP', profile) : [], data.subarray(FRAME_HEADER)]),
      );
    },
  });
  return {
    width: threeBytes(header, 4) + 1,
    height: threeBytes(header, 7) + 1,
    once: viewOf(plan).getUint16(4, true) === 1,
    patches: chunks.filter(({ name }) => name === 'ANMF').map(({ data }) => patchOf(data)),
  };
}
