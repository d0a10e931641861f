import { decoding, refuse } from './errors.ts';
import { withoutTags } from './formats/sound-tags.ts';
import { limits, MEGABYTE } from './limits.ts';
import { type ArtFile, SOUNDS, type SoundFormat } from './reading.ts';

/** By the ending that file-type gives. */
const USABLE = {
  png: 'png',
  apng: 'apng',
  jpg: 'jpeg',
  webp: 'webp',
  gif: 'gif',
  avif: 'avif',
  bmp: 'bmp',
  ico: 'ico',
  jxl: 'jxl',
  wav: 'wav',
  mp3: 'mp3',
  aac: 'aac',
  flac: 'flac',
  ogg: 'ogg',
  oga: 'ogg',
  ogx: 'ogg',
  opus: 'ogg',
  m4a: 'm4a',
  m4b: 'm4a',
  // Recorders write sound alone in these containers too. Of a film, the sound is taken.
  mp4: 'm4a',
  m4v: 'm4a',
  mov: 'm4a',
  '3gp': 'm4a',
  '3g2': 'm4a',
  ogv: 'ogg',
  webm: 'webm',
  mkv: 'webm',
} as const;

export type Format = (typeof USABLE)[keyof typeof USABLE] | 'svg' | 'aseprite' | 'piskel' | 'sheet';

export const isSound = (format: Format): format is SoundFormat => SOUNDS.includes(format as SoundFormat);

/** UTF-8, or the UTF-16 that Windows writes with a mark before it. */
export function textOf(bytes: Uint8Array): string {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  return new TextDecoder(mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8').decode(bytes);
}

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
  const stream = withoutTags(bytes);
  const { ext = '', mime = '' } = (await decoding(file, () => fileTypeFromBuffer(stream))) ?? {};
  if (ext in USABLE) return USABLE[ext as keyof typeof USABLE];
  if (!ext && (await (await import('./formats/sound.ts')).isMp3(stream))) return 'mp3';
  const format = ext.toUpperCase();
  if (ext === 'heic') refuse('heic', { file });
  if (/^image\//.test(mime) || ext === 'pdf') refuse('export-picture', { file, format });
  if (/^(audio|video)\//.test(mime)) refuse('export-sound', { file });
  return refuse(['zip', 'rar', '7z', 'gz', 'tar', 'tar.gz'].includes(ext) ? 'archive' : 'unknown', { file });
}
