import { parseBuffer } from 'music-metadata';
import { decoding, refuse } from '../errors.ts';
import { limits } from '../limits.ts';
import type { ArtFile, SoundReading } from '../reading.ts';

const TYPES = { wav: 'audio/wav', mp3: 'audio/mpeg', ogg: 'audio/ogg', m4a: 'audio/mp4' };
/** These containers also hold codecs that browsers cannot play. */
const UNPLAYABLE = /adpcm|alac|samr|sawb|speex|gsm|ac-3/i;

/**
 * music-metadata gives an M4A track's length with the encoder's padding, and the two channels that many
 * encoders always state. The movie's header and the AAC configuration have the true figures.
 */
function trueM4a(bytes: Uint8Array): { duration?: number; numberOfChannels?: number } {
  const text = new TextDecoder('latin1').decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const header = text.indexOf('\0\0\0lmvhd\0');
  const duration = header < 0 ? 0 : view.getUint32(header + 24) / view.getUint32(header + 20);
  const descriptors = text.indexOf('esds\0\0\0\0');
  let at = descriptors + 8;
  // Three nested descriptors, each a tag, a length of up to four bytes, and fields of its own.
  for (const fields of [3, 13, 0]) {
    do at++;
    while ((bytes[at] ?? 0) & 0x80);
    at += 1 + fields;
  }
  const channels = descriptors < 0 ? 0 : ((bytes[at + 1] ?? 0) >> 3) & 15;
  return { ...(duration > 0 && { duration }), ...(channels === 1 && { numberOfChannels: 1 }) };
}

/** Reads the container alone. The file goes into a pack as it is. */
export async function readSound(
  { name: file, bytes }: ArtFile,
  format: SoundReading['format'],
): Promise<SoundReading> {
  const options = { duration: true, skipCovers: true };
  const facts = await decoding(file, async () => ({
    ...(await parseBuffer(bytes, { mimeType: TYPES[format] }, options)).format,
    ...(format === 'm4a' && trueM4a(bytes)),
  }));
  const { duration: seconds = 0, numberOfChannels: channels, sampleRate, codec = '', hasVideo } = facts;
  if (hasVideo) refuse('export-sound', { file, format: format === 'ogg' ? 'OGV' : 'MP4' });
  if (UNPLAYABLE.test(codec)) refuse('export-sound', { file, format: codec });
  if (!(seconds > 0 && sampleRate)) refuse('damaged', { file });
  if (seconds > limits.soundSeconds)
    refuse('too-long', { file, seconds: Math.ceil(seconds), most: limits.soundSeconds });
  return { kind: 'sounds', format, file, bytes, seconds, channels, sampleRate, codec, notes: [] };
}
