import { decoding, refuse } from './errors.ts';
import { limits, MEGABYTE } from './limits.ts';
import type { ArtFile } from './reading.ts';

const USABLE = {
  png: 'png',
  apng: 'apng',
  jpg: 'jpeg',
  webp: 'webp',
  gif: 'gif',
  wav: 'wav',
  mp3: 'mp3',
  ogg: 'ogg',
  oga: 'ogg',
  opus: 'ogg',
  m4a: 'm4a',
  // Android's recorders write sound alone under these two brands.
  mp4: 'm4a',
  '3gp': 'm4a',
} as const;

export type Format = (typeof USABLE)[keyof typeof USABLE] | 'svg' | 'aseprite' | 'piskel' | 'sheet';

export const isSound = (format: Format): format is 'wav' | 'mp3' | 'ogg' | 'm4a' =>
  ['wav', 'mp3', 'ogg', 'm4a'].includes(format);

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Refuses a file by its length alone, so that it need not be loaded. */
export function checkLength(file: string, length: number, most: number = limits.fileBytes): void {
  if (length === 0) refuse('empty', { file });
  if (length > most)
    refuse('too-many-bytes', { file, size: Math.ceil((length / MEGABYTE) * 10) / 10, most: most / MEGABYTE });
}

/** Tells a file's format by its content, or refuses it with what to do instead. */
export async function sniff({ name: file, bytes }: ArtFile): Promise<Format> {
  checkLength(file, bytes.length);
  if (bytes[4] === 0xe0 && bytes[5] === 0xa5) return 'aseprite';
  const start = textOf(bytes.subarray(0, 65_536)).trimStart();
  if (/^<(?!html|!doctype html)/i.test(start) && /<([\w-]+:)?svg[\s>]/.test(start)) return 'svg';
  if (start.startsWith('{') && /"piskel"\s*:/.test(start)) return 'piskel';
  if (start.startsWith('{') && /"frames"\s*:/.test(start)) return 'sheet';

  const { fileTypeFromBuffer } = await import('file-type/core');
  const { ext = '', mime = '' } = (await decoding(file, () => fileTypeFromBuffer(bytes))) ?? {};
  if (ext in USABLE) return USABLE[ext as keyof typeof USABLE];
  const format = ext.toUpperCase();
  if (ext === 'heic') refuse('heic', { file });
  if (/^image\//.test(mime) || ext === 'pdf') refuse('export-picture', { file, format });
  if (/^(audio|video)\//.test(mime)) refuse('export-sound', { file, format });
  return refuse(['zip', 'rar', '7z', 'gz', 'tar', 'tar.gz'].includes(ext) ? 'archive' : 'unknown', { file });
}
