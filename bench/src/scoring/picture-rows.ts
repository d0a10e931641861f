import { readFileSync } from 'node:fs';
import { meadow, neon } from '@manyhands/assets';
import sharp from 'sharp';
import { submission } from '../../../packages/course/test/support/class-folder.ts';
import {
  changePicture,
  DRAWINGS,
  PICTURE_CHANGES,
  plainPicture,
} from '../../../packages/course/test/support/pictures.ts';
import { accuse, freshRandom, isAsked, plant, printRow, score, type Work } from './trials.ts';

interface Drawing {
  name: string;
  ending: string;
  bytes: Buffer;
}

const PACKS = '../packages/assets/dist';
const EACH_SUBJECT = 25;

const slots = [meadow, neon].flatMap(({ id, pictures = {} }) =>
  Object.entries(pictures).map(([slot, { frames }]) => ({
    name: `${id} ${slot}`,
    bytes: readFileSync(new URL(frames[0]?.src ?? '')),
    areas: frames.flatMap(({ area }) => (area ? [area] : [])),
  })),
);

/** The packs' files as they are: stills, and sheets of frames. */
const packFiles: Drawing[] = slots.map(({ name, bytes }) => ({ name, ending: 'svg', bytes }));

/** Every still and every frame, as a PNG. An animation that comes back to a frame has drawn it once. */
async function packFrames(): Promise<Drawing[]> {
  const frames = new Map<string, Drawing>();
  for (const { name, bytes, areas } of slots) {
    const sheet = await sharp(bytes).png().toBuffer();
    const cuts = areas.map(([left, top, width, height]) => sharp(sheet).extract({ left, top, width, height }).toBuffer());
    for (const [at, frame] of (areas.length > 0 ? await Promise.all(cuts) : [sheet]).entries()) {
      const key = frame.toString('base64');
      if (!frames.has(key)) frames.set(key, { name: `${name} #${at}`, ending: 'png', bytes: frame });
    }
  }
  return [...frames.values()];
}

async function madeUp(subject: string, draw: (random: () => number) => Promise<Buffer>, count: number): Promise<Drawing[]> {
  const random = freshRandom();
  const drawings: Drawing[] = [];
  for (let at = 0; at < count; at++) {
    const bytes = await draw(random);
    drawings.push({ name: `${subject} ${at}`, ending: (await sharp(bytes).metadata()).format, bytes });
  }
  return drawings;
}

const asWork = ({ name, ending, bytes }: Drawing): Work => ({ name, files: { [`picture.${ending}`]: bytes } });

async function changed(drawings: Drawing[], change: string) {
  const random = freshRandom();
  const copies = [];
  for (const { bytes } of drawings) {
    const copy = await changePicture(bytes, change, random);
    copies.push({ [copy.name]: copy.bytes });
  }
  return copies;
}

/** Two teams change each picture in their own way. Neither has copied the other, and neither has drawn anything. */
async function nobodys(label: string, change: string): Promise<void> {
  const copies = await changed([...packFiles, ...packFiles], change);
  const { findings } = await score(
    copies.map((_, index) => `s${index}`),
    copies.map((files, index) => submission(`@s${index}/work`, 'art', files)),
    { starters: [PACKS] },
  );
  const wrong = copies.flatMap((_, index) => {
    const rules = findings.filter((finding) => finding.package === `@s${index}/work`).map(({ rule }) => rule);
    if (rules.join() === 'no-original-file') return [];
    return `    ${packFiles[index % packFiles.length]?.name}: ${rules.join(', ') || "taken for the team's own"}`;
  });
  printRow(label, copies.length - wrong.length, copies.length);
  for (const line of wrong) console.log(line);
}

export async function pictureRows(): Promise<void> {
  const originals = [...packFiles];
  for (const [subject, draw] of Object.entries(DRAWINGS)) originals.push(...(await madeUp(subject, draw, EACH_SUBJECT)));
  for (const change of PICTURE_CHANGES) {
    const label = `picture: ${change}`;
    if (isAsked(label)) await plant(label, 'art', originals.map(asWork), await changed(originals, change));
  }
  for (const change of ['made smaller', 'made larger']) {
    const label = `kit's art still nobody's: ${change}`;
    if (isAsked(label)) await nobodys(label, change);
  }

  const honest: Record<string, () => Promise<Drawing[]>> = {
    'files of the two packs': async () => packFiles,
    'stills and frames of the two packs': packFrames,
    ...Object.fromEntries(Object.entries(DRAWINGS).map(([subject, draw]) => [subject, () => madeUp(subject, draw, 93)])),
    'plain shapes': () => madeUp('plain shape', plainPicture, 93),
  };
  for (const [subject, make] of Object.entries(honest)) {
    const label = `different drawings: ${subject}`;
    if (isAsked(label)) await accuse(label, 'art', (await make()).map(asWork));
  }
}
