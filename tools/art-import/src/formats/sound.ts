// Safari 16 plays MP3, AAC and WAV. The first two keep their sound as it was encoded, and all else becomes WAV.
import {
  ADTS,
  BufferSource,
  BufferTarget,
  Conversion,
  FLAC,
  FlacOutputFormat,
  Input,
  MATROSKA,
  MP3,
  MP4,
  Mp3OutputFormat,
  Mp4OutputFormat,
  OGG,
  OggOutputFormat,
  Output,
  type OutputFormat,
  QTFF,
  WAVE,
  WavOutputFormat,
  WEBM,
} from 'mediabunny';
import { platform } from '#platform';
import { ArtError, decoding, refuse } from '../errors.ts';
import { limits } from '../limits.ts';
import type { ArtFile, SoundReading } from '../reading.ts';
import { toWav } from '../wav.ts';
import { withoutTags } from './sound-tags.ts';

const open = (bytes: Uint8Array) =>
  new Input({
    source: new BufferSource(bytes),
    formats: [MP4, QTFF, WEBM, MATROSKA, WAVE, OGG, FLAC, MP3, ADTS],
  });

/** An MP3 has no signature, so it is told by finding its frames. */
export const isMp3 = (bytes: Uint8Array): Promise<boolean> =>
  new Input({ source: new BufferSource(bytes), formats: [MP3] }).canRead();

/** The first sound track alone, with no tags, in another container. */
async function rewrap(input: Input, format: OutputFormat, codec?: 'pcm-u8' | 'pcm-s16'): Promise<Uint8Array> {
  const target = new BufferTarget();
  const conversion = await Conversion.init({
    input,
    output: new Output({ format, target }),
    tracks: 'primary',
    video: { discard: true },
    audio: { codec },
    // Only an MP4 can say that its sound starts part of the way into a packet.
    ...(!codec && {
      copy: { mode: 'forced', shiftTolerance: format instanceof Mp4OutputFormat ? 0 : Infinity },
    }),
    tags: {},
    showWarnings: false,
  });
  await conversion.execute();
  return new Uint8Array(target.buffer as ArrayBuffer);
}

async function factsOf(input: Input) {
  const track = await input.getPrimaryAudioTrack();
  if (!track) return undefined;
  const start = await track.getFirstTimestamp();
  const container = await input.getFormat();
  return {
    container,
    codec: (await track.getCodec()) ?? undefined,
    channels: await track.getNumberOfChannels(),
    sampleRate: await track.getSampleRate(),
    // An MP3's length counts the silence that its encoder put first.
    seconds: (await track.computeDuration()) - (container === MP3 ? start : Math.max(0, start)),
  };
}

function checkSeconds(file: string, seconds = 0) {
  if (seconds > limits.soundSeconds)
    refuse('too-long', { file, seconds: Math.ceil(seconds), most: limits.soundSeconds });
}

/** Gives the sound in a form that every browser plays, and without its tags, which may say where it was recorded. */
export async function readSound(original: ArtFile, format: SoundReading['format']): Promise<SoundReading> {
  const file = original.name;
  const bytes = ['mp3', 'aac', 'flac'].includes(format) ? withoutTags(original.bytes) : original.bytes;
  const input = open(bytes);
  // A browser plays some files whose containers the library does not know.
  const facts = await factsOf(input).catch(() => undefined);
  const { container, codec, seconds, channels, sampleRate } = facts ?? {};
  checkSeconds(file, seconds);
  const reading = { kind: 'sounds', format, file, codec, notes: [] } as const;

  const isPlain = /^(pcm-|[ua]law)/.test(codec ?? '');
  if (seconds && (codec === 'mp3' || codec === 'aac' || isPlain)) {
    const ending = isPlain ? 'wav' : codec === 'aac' ? 'm4a' : 'mp3';
    const stored = await decoding(file, () => {
      if (isPlain) return rewrap(input, new WavOutputFormat(), codec === 'pcm-u8' ? codec : 'pcm-s16');
      if (codec === 'aac') return rewrap(input, new Mp4OutputFormat({ fastStart: 'in-memory' }));
      return container === MP3 ? bytes.slice() : rewrap(input, new Mp3OutputFormat());
    });
    return { ...reading, ending, bytes: stored, seconds, channels, sampleRate };
  }

  const unwrapped = async () =>
    container === OGG || container === FLAC
      ? bytes
      : rewrap(input, codec === 'flac' ? new FlacOutputFormat() : new OggOutputFormat());
  const samples = await platform.decodeSound({ bytes, codec, sampleRate, unwrapped }).catch((cause) => {
    const isForeign = facts && !['opus', 'vorbis', 'flac', 'mp3', 'aac'].includes(codec ?? '') && !isPlain;
    const key = isForeign ? 'export-sound' : 'damaged';
    throw Object.assign(new ArtError({ key, params: { file } }), { cause });
  });
  const length = (samples.channelData[0]?.length ?? 0) / samples.sampleRate;
  if (!(length > 0)) refuse('damaged', { file });
  checkSeconds(file, length);
  return {
    ...reading,
    ending: 'wav',
    bytes: toWav(samples),
    seconds: length,
    channels: samples.channelData.length,
    sampleRate: samples.sampleRate,
  };
}
