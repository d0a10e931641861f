import type { Frame, Picture } from '@manyhands/core';

const lengthOf = (frame: Frame) => frame.ms ?? 100;

/** The frame that shows at `age`, and for how much longer. When `calm`, what would repeat stands still. */
export function frameAt(picture: Picture, age: number, calm: boolean): [Frame | undefined, ms: number] {
  const { frames, loop = true } = picture;
  if (frames.length < 2 || (calm && loop)) return [frames[0], Infinity];
  const total = frames.reduce((sum, frame) => sum + lengthOf(frame), 0);
  let time = loop ? ((age % total) + total) % total : age;
  for (const frame of frames) {
    time -= lengthOf(frame);
    if (time < 0) return [frame, -time];
  }
  return [frames.at(-1), Infinity];
}
