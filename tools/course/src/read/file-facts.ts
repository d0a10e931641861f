import { isUtf8 } from 'node:buffer';
import { hash as digest } from 'node:crypto';

const SOURCE = /\.([cm]?[jt]sx?|json|html?|css|svg|md|ya?ml|patch)$/i;
const [CARRIAGE_RETURN, START_OF_BOM] = [13, 0xef];

/** Latin-1 keeps every byte of a source file that is not UTF-8, so that its hash stays exact. */
function decode(bytes: Buffer): string {
  const text = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1').replace(/^\ufeff/, '');
  return bytes.includes(CARRIAGE_RETURN) ? text.replace(/\r\n?/g, '\n') : text;
}

/** Windows PowerShell and Notepad's "Unicode" write UTF-16, with this mark first. */
const isUtf16 = (bytes: Buffer) => bytes[0] === 0xff && bytes[1] === 0xfe;

export const asText = (bytes: Buffer) =>
  decode(isUtf16(bytes) ? Buffer.from(bytes.toString('utf16le')) : bytes);

/** The `hash` and `isText` of a `PackageFile`. */
export function factsOfFile(path: string, bytes: Buffer): { hash: string; isText: boolean } {
  const utf8 = isUtf8(bytes);
  const isText = SOURCE.test(path) || (utf8 && !bytes.includes(0));
  const isAsHashed = !isText || (utf8 && bytes[0] !== START_OF_BOM && !bytes.includes(CARRIAGE_RETURN));
  const hash = digest('sha256', isAsHashed ? bytes : decode(bytes), 'base64');
  return { hash, isText: isText || (isUtf16(bytes) && /\.txt$/i.test(path)) };
}
