import { nameAt, viewOf } from '../bytes.ts';

const [ID3_HEADER, ID3_V1, APE_FOOTER] = [10, 128, 32];

/** A stream of sound without the tags and padding that programs put before and after it. */
export function withoutTags(bytes: Uint8Array): Uint8Array {
  let [start, end] = [0, bytes.length];
  while (nameAt(bytes, start).startsWith('ID3')) {
    const length = bytes
      .subarray(start + 6, start + ID3_HEADER)
      .reduce((sum, byte) => (sum << 7) | (byte & 127), 0);
    const hasFooter = (bytes[start + 5] ?? 0) & 0x10;
    start += length + ID3_HEADER * (hasFooter ? 2 : 1);
    // No stream begins with a zero, but an MP4 does, whose fifth byte starts its name.
    while (bytes[start] === 0 && nameAt(bytes, start + 4) !== 'ftyp') start++;
  }
  if (end - ID3_V1 > start && nameAt(bytes, end - ID3_V1).startsWith('TAG')) end -= ID3_V1;
  if (end - APE_FOOTER > start && nameAt(bytes, end - APE_FOOTER) === 'APET') {
    const footer = viewOf(bytes.subarray(end - APE_FOOTER, end));
    end -= footer.getUint32(12, true) + (footer.getUint8(23) & 0x80 ? APE_FOOTER : 0);
  }
  return bytes.subarray(start, Math.max(start, end));
}
