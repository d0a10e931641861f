import type { Sound } from '@manyhands/core';
import { reportUnloaded } from './report.ts';

const MOST_VOICES = 12;
/** The same sound twice within this time is heard as one, only louder. */
const SAME_INSTANT_MS = 60;
/** A sound that cannot start within this time is dropped. */
const LATE_MS = 500;
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend', 'click'];

export type Speaker = ReturnType<typeof createSpeaker>;

export function createSpeaker() {
  const recordings = new Map<string, { buffer: Promise<AudioBuffer | undefined>; askedAt: number }>();
  const voices = new Set<AudioBufferSourceNode>();
  let decoder: OfflineAudioContext | undefined;
  let output: DynamicsCompressorNode | undefined;
  let context: AudioContext | undefined;
  /** Counts the times that all sound was stopped. */
  let hushes = 0;
  let listening: AbortSignal | undefined;

  function wake() {
    if (!context) {
      // Otherwise an iPhone's silent switch mutes the game, which has a mute button of its own.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = 'playback';
      context = new AudioContext();
      // Keeps many sounds at once from clipping.
      output = new DynamicsCompressorNode(context, { threshold: -6, knee: 6 });
      output.connect(context.destination);
    }
    if (context.state !== 'running') context.resume().catch(() => {});
  }

  async function decode(src: string) {
    try {
      // Unlike a real context, an offline one may be made before the first click.
      decoder ??= new OfflineAudioContext(1, 1, 48_000);
      return await decoder.decodeAudioData(await (await fetch(src)).arrayBuffer());
    } catch {
      reportUnloaded('sound', src);
    }
  }

  function recordingOf({ src }: Sound) {
    const recording = recordings.get(src) ?? { buffer: decode(src), askedAt: -Infinity };
    recordings.set(src, recording);
    return recording;
  }

  function silence(voice: AudioBufferSourceNode) {
    voices.delete(voice);
    voice.stop();
  }

  function hush() {
    hushes++;
    voices.forEach(silence);
  }

  return {
    /** Browsers allow sound only after a click or a key, which may be the one that opened the screen. */
    listen(signal: AbortSignal) {
      if (navigator.userActivation?.isActive) wake();
      const onGesture = (event: Event) => event.isTrusted && wake();
      for (const type of GESTURES) addEventListener(type, onGesture, { signal, capture: true });
      // After a call, iPhones leave the sound `interrupted` until it is asked for again.
      const onReturn = () => context && !document.hidden && wake();
      addEventListener('focus', onReturn, { signal });
      document.addEventListener('visibilitychange', onReturn, { signal });
      listening = signal;
      // Sounds ring on only into a screen that opens straight away and is not muted.
      signal.addEventListener('abort', () => queueMicrotask(() => listening === signal && hush()));
    },
    load(sound: Sound | undefined) {
      if (sound) recordingOf(sound);
    },
    async play(sound: Sound | undefined) {
      if (!sound || !context || !output) return;
      const recording = recordingOf(sound);
      const askedAt = performance.now();
      if (askedAt - recording.askedAt < SAME_INSTANT_MS) return;
      recording.askedAt = askedAt;

      const hushesBefore = hushes;
      const buffer = await recording.buffer;
      if (context.state !== 'running') await context.resume().catch(() => {});
      if (!buffer || hushes !== hushesBefore || performance.now() - askedAt > LATE_MS) return;
      const [oldest] = voices;
      if (oldest && voices.size >= MOST_VOICES) silence(oldest);
      const voice = new AudioBufferSourceNode(context, { buffer });
      voice.connect(new GainNode(context, { gain: sound.volume ?? 1 })).connect(output);
      voice.onended = () => voices.delete(voice);
      voices.add(voice);
      voice.start();
    },
  };
}
