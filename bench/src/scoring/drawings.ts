// The pictures of the accuracy benchmark: those of the kit's two packs, and made-up ones.
import { readFileSync } from 'node:fs';
import { meadow, neon } from '@manyhands/assets';
import sharp from 'sharp';
import { pick, type Random } from '../../../tools/course/test/support/disguises.ts';
import { freshRandom } from './trials.ts';

export interface Drawing {
  name: string;
  ending: string;
  bytes: Buffer;
}

/** A still or a sheet, with the place of each frame in it. */
interface PackFile extends Drawing {
  areas: (readonly [number, number, number, number])[];
}

const TEAM = /\/(blue|red|green|gold)$/;

/** The files of each pack. A drawing in another team's colour is the same drawing, so one colour is picked. */
export function packs(): PackFile[][] {
  const colour = pick(['blue', 'red', 'green', 'gold'], freshRandom());
  return [meadow, neon].map(({ id, pictures = {} }) =>
    Object.entries(pictures)
      .filter(([slot]) => (TEAM.exec(slot)?.[1] ?? colour) === colour)
      .map(([slot, { frames }]) => ({
        name: `${id} ${slot}`,
        ending: 'svg',
        bytes: readFileSync(new URL(frames[0]?.src ?? '')),
        areas: frames.flatMap(({ area }) => (area ? [area] : [])),
      })),
  );
}

const pixelsOf = (bytes: Buffer) => sharp(bytes).flatten({ background: '#808080' }).raw().toBuffer();

/** Two renderings of one drawing differ by a rounding. */
const isSame = (a: Buffer, b: Buffer) =>
  a.length === b.length && a.every((level, at) => Math.abs(level - (b[at] as number)) <= 2);

/** Every still and every frame, as a PNG. A frame that two animations share is there once. */
export async function packFrames(): Promise<Drawing[]> {
  const frames: (Drawing & { pixels: Buffer })[] = [];
  for (const { name, bytes, areas } of packs().flat()) {
    const sheet = await sharp(bytes).png().toBuffer();
    const cuts = areas.map(([left, top, width, height]) =>
      sharp(sheet).extract({ left, top, width, height }).toBuffer(),
    );
    for (const [at, frame] of (areas.length > 0 ? await Promise.all(cuts) : [sheet]).entries()) {
      const pixels = await pixelsOf(frame);
      if (!frames.some((other) => isSame(other.pixels, pixels)))
        frames.push({ name: `${name} #${at}`, ending: 'png', bytes: frame, pixels });
    }
  }
  return frames;
}

export async function madeUp(
  subject: string,
  draw: (random: Random) => Promise<Buffer>,
  count: number,
): Promise<Drawing[]> {
  const random = freshRandom();
  const drawings: Drawing[] = [];
  for (let at = 0; at < count; at++) {
    const bytes = await draw(random);
    drawings.push({ name: `${subject} ${at}`, ending: (await sharp(bytes).metadata()).format, bytes });
  }
  return drawings;
}
