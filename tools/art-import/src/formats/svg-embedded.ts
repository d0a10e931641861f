import { imageMeta } from 'image-meta';
import { join, viewOf } from '../bytes.ts';
import { pngChunks } from './png-chunks.ts';

const [EXIF, IPTC, COMMENT, SCAN] = [0xe1, 0xed, 0xfe, 0xda];

/** EXIF that holds nothing but which way up the picture is. */
const orientationOnly = (orientation: number) =>
  join([
    [0xff, EXIF, 0, 34],
    'Exif\0\0MM\0*',
    [0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, orientation],
    new Uint8Array(6),
  ]);

/** A photo inside a drawing would still say where it was taken. */
function withoutPlace(bytes: Uint8Array, type?: string, orientation = 1): Uint8Array {
  if (type === 'png') {
    const kept = pngChunks(bytes).filter(({ name }) => !/^(eXIf|[tiz][ET]Xt)$/.test(name));
    return join([
      bytes.subarray(0, 8),
      ...kept.map(({ whole }) => whole),
      '\0\0\0\0IEND',
      [0xae, 0x42, 0x60, 0x82],
    ]);
  }
  if (type !== 'jpg') return bytes;
  const kept = [bytes.subarray(0, 2), orientation > 1 ? orientationOnly(orientation) : []];
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== SCAN && bytes[at + 1] !== 0xff) {
    const end = at + 2 + viewOf(bytes).getUint16(at + 2);
    if (![EXIF, IPTC, COMMENT].includes(bytes[at + 1] as number)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return join([...kept, bytes.subarray(at)]);
}

function toAddress(type: string, bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return `data:image/${type};base64,${btoa(text)}`;
}

/**
 * The address of a picture inside a drawing, made safe, or nothing if it is no picture. Browsers go by a bitmap's
 * content and not by its stated type, which Photoshop writes as `img/png`.
 */
export function cleanEmbedded(
  address: string,
  cleanDrawing: (bytes: Uint8Array) => string,
): string | undefined {
  const [start = '', stated = ''] = /^\s*data:([^,]*),/i.exec(address) ?? [];
  if (!start) return undefined;
  try {
    const utf8 = Array.from(new TextEncoder().encode(address.slice(start.length)), (byte) =>
      String.fromCharCode(byte),
    );
    const text = utf8
      .join('')
      .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    const bytes = Uint8Array.from(/;\s*base64\s*$/i.test(stated) ? atob(text) : text, (sign) =>
      sign.charCodeAt(0),
    );
    if (/^\s*image\/svg\+xml/i.test(stated))
      return toAddress('svg+xml', new TextEncoder().encode(cleanDrawing(bytes)));
    const { type = '', orientation } = imageMeta(bytes);
    if (!/^(png|jpg|gif|webp|avif|bmp|ico)$/.test(type)) return undefined;
    return toAddress(type.replace('jpg', 'jpeg'), withoutPlace(bytes, type, orientation));
  } catch {
    // It is damaged, and a browser shows nothing for it either.
    return undefined;
  }
}
