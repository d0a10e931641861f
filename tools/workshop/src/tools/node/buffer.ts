import { Buffer } from 'buffer';

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const { toString: inJavaScript } = Buffer.prototype;

// The browser decodes many times faster than the library does, and every file that is bundled comes this way.
Buffer.prototype.toString = function (this: Buffer, encoding = 'utf8', ...range: number[]) {
  return /^utf-?8$/.test(encoding) && range.length === 0
    ? decoder.decode(this)
    : inJavaScript.call(this, encoding, ...range);
};

export { Buffer };

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
