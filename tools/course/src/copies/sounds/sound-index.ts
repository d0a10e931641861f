import { correlation } from '../pictures/plane.ts';
import { landmarksOf, overlapOf } from './landmarks.ts';
import { openWav, RATE, resampled } from './wav.ts';

/**
 * What is remembered of a sound, whatever its rate, depth and volume: by when each part of its energy is spent,
 * how many landmarks it has, those landmarks, and then a piece of its wave.
 */
export type Sound = Int32Array;

const PARTS = 16;
const PIECE = RATE / 4;
const MIN_SAMPLES = RATE / 50;
/** How far two pieces are slid along each other, in samples. */
const SLIDE = 48;
const ALIKE = 0.95;
const OVERLAPS = 0.5;

const pieceStart = (sound: Sound) => PARTS + 1 + (sound[PARTS] as number);
const landmarksIn = (sound: Sound) => sound.subarray(PARTS + 1, pieceStart(sound));

export function soundOf(bytes: Buffer): Sound | undefined {
  const wav = openWav(bytes);
  if (!wav) return;
  const samples = resampled(wav);
  // Differences leave out the offset that rounding to fewer bits adds.
  const wave = samples.map((level, at) => level - (samples[Math.max(at - 2, 0)] as number));
  const energy = wave.reduce((sum, level) => sum + level * level, 0);
  const times: number[] = [];
  for (let [at, spent] = [0, 0]; at < wave.length; at++) {
    spent += (wave[at] as number) ** 2;
    while (times.length < PARTS && spent > (energy * (times.length + 0.5)) / PARTS) times.push(at);
  }
  const [first = 0, last = 0] = [times[0], times[PARTS - 1]];
  if (last - first < MIN_SAMPLES) return;
  const piece = wave.subarray(first, Math.min(first + PIECE, last + 2 * SLIDE));
  const scale = 1000 / Math.sqrt(energy / (last - first));
  const landmarks = landmarksOf(wav);
  return Int32Array.from([
    ...times.map((time) => time - first),
    landmarks.length,
    ...landmarks,
    ...piece.map((level) => level * scale),
  ]);
}

/** A part may end just before a pause in one, and just after it in the other. */
function keepsTime(a: Sound, b: Sound): boolean {
  const slack = SLIDE + 0.03 * (a[PARTS - 1] as number);
  let misses = 0;
  for (let part = 1; part < PARTS && misses <= 3; part++)
    if (Math.abs((a[part] as number) - (b[part] as number)) > slack) misses++;
  return misses <= 3;
}

function agreement(a: Sound, b: Sound): number {
  let best = 0;
  for (let slide = -SLIDE; slide <= SLIDE; slide++) {
    const [ours, theirs] = [
      a.subarray(pieceStart(a) + Math.max(slide, 0)),
      b.subarray(pieceStart(b) + Math.max(-slide, 0)),
    ];
    best = Math.max(best, Math.abs(correlation(ours.subarray(0, theirs.length), theirs)));
  }
  return best;
}

/** Finds WAV sounds that were saved again or cut. Two may make the same beep with one tool, so a match is never sure. */
export class SoundIndex<Item> {
  private readonly entries: { sound: Sound; item: Item }[] = [];
  /** Every app's build holds the same few sounds. */
  private readonly found = new WeakMap<Sound, { item: Item; percent: number }>();

  add(sound: Sound, item: Item): void {
    this.entries.push({ sound, item });
  }

  /** The first that was added of those that it is like. */
  find(sound: Sound): { item: Item; percent: number } | undefined {
    for (const { sound: other, item } of this.entries) {
      if (this.found.has(sound)) break;
      const alike = keepsTime(sound, other) ? agreement(sound, other) : 0;
      const share = alike >= ALIKE ? alike : overlapOf(landmarksIn(sound), landmarksIn(other));
      if (share >= OVERLAPS) this.found.set(sound, { item, percent: Math.floor(share * 100) });
    }
    return this.found.get(sound);
  }
}
