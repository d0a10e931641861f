export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Throws for a part that the file is too short to hold. */
export function partOf(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw new RangeError('The file is cut short.');
  return bytes.subarray(start, start + length);
}

/** The four letters that name a chunk. */
export const nameAt = (bytes: Uint8Array, at: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + 4));

export function join(parts: readonly (ArrayLike<number> | string)[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(typeof part === 'string' ? new TextEncoder().encode(part) : part, at);
    at += part.length;
  }
  return whole;
}

export const littleEndian = (value: number, length: number): number[] =>
  Array.from({ length }, (_, index) => (value >>> (index * 8)) & 255);
