import { submission } from '../../../tools/course/test/support/class-folder.ts';
import { pick } from '../../../tools/course/test/support/disguises.ts';
import {
  changePicture,
  DRAWINGS,
  PICTURE_ALTERATIONS,
  plainPicture,
} from '../../../tools/course/test/support/pictures.ts';
import { type Drawing, madeUp, packFrames, packs } from './drawings.ts';
import { accuse, type Copy, freshRandom, isAsked, plant, printRow, score, type Work } from './trials.ts';

const PACKS = '../packages/assets/dist';
const COPIED_OF_EACH = 15;
const HONEST_OF_EACH = 40;

const RESIZED = ['made smaller', 'made larger', 'resized without smoothing', 'stretched'];

/** Each copy of a row is changed in one of the row's ways. */
const ROWS: Record<string, string[]> = {
  resized: RESIZED,
  'mirrored or turned': ['mirrored', 'flipped or turned'],
  'cropped by up to 10% a side': ['cropped by up to 10% a side'],
  'cropped by up to 20% a side': ['cropped by up to 20% a side'],
  'given a margin': ['given a margin'],
  converted: ['interlaced PNG', 'JPEG on white', 'JPEG on black', 'WebP', 'GIF'],
  'all at once': ['cropped, resized, mirrored and JPEG'],
};

/** One author's work. */
const asWork = (drawings: Drawing[]): Work => ({
  name: `${drawings[0]?.name}${drawings.length > 1 ? ' and the rest' : ''}`,
  files: Object.fromEntries(drawings.map(({ ending, bytes }, at) => [`picture${at}.${ending}`, bytes])),
});

const alone = (drawings: Drawing[]) => drawings.map((drawing) => [drawing]);

/** A copy of each drawing of each author. */
async function copiesOf(authors: Drawing[][], changes: string[]): Promise<Copy[]> {
  const random = freshRandom();
  const copies = [];
  for (const [of, drawings] of authors.entries()) {
    for (const { name, bytes } of drawings) {
      const change = pick(changes, random);
      const copy = await changePicture(bytes, change, random);
      copies.push({ name: `${name}, ${change}`, files: { [copy.name]: copy.bytes }, of });
    }
  }
  return copies;
}

/** Two teams resize each picture in their own way. Neither has copied the other, and neither has drawn anything. */
async function nobodys(label: string): Promise<void> {
  const copies = await copiesOf([...packs(), ...packs()], RESIZED);
  const { findings } = await score(
    copies.map((_, index) => `s${index}`),
    copies.map(({ files }, index) => submission(`@s${index}/work`, 'art', { 'index.js': '', ...files })),
    { starters: [PACKS] },
  );
  const wrong = copies.flatMap(({ name }, index) => {
    const rules = findings.filter((finding) => finding.package === `@s${index}/work`).map(({ rule }) => rule);
    return rules.join() === 'no-original-file'
      ? []
      : `    ${name}: ${rules.join(', ') || "taken for the team's own"}`;
  });
  printRow(label, copies.length - wrong.length, copies.length);
  for (const line of wrong) console.log(line);
}

export async function pictureRows(): Promise<void> {
  const authors: Drawing[][] = packs();
  for (const [subject, draw] of Object.entries(DRAWINGS))
    authors.push(...alone(await madeUp(subject, draw, COPIED_OF_EACH)));
  for (const [row, changes] of Object.entries(ROWS)) {
    const label = `picture: ${row}`;
    if (isAsked(label)) await plant(label, 'art', authors.map(asWork), await copiesOf(authors, changes));
  }
  for (const change of PICTURE_ALTERATIONS) {
    const label = `picture, at least a possible copy: ${change}`;
    if (isAsked(label))
      await plant(label, 'art', authors.map(asWork), await copiesOf(authors, [change]), 'possible');
  }
  const label = "the kit's pictures are nobody's when resized";
  if (isAsked(label)) await nobodys(label);

  const subjects = Object.entries({ ...DRAWINGS, 'plain shapes': plainPicture });
  const honest: Record<string, () => Promise<Drawing[][]>> = {
    'the two packs': async () => packs(),
    'every still and frame of the two packs': async () => alone(await packFrames()),
    ...Object.fromEntries(
      subjects.map(([subject, draw]) => [
        subject,
        async () => alone(await madeUp(subject, draw, HONEST_OF_EACH)),
      ]),
    ),
  };
  for (const [subject, make] of Object.entries(honest)) {
    const label = `different drawings: ${subject}`;
    if (isAsked(label)) await accuse(label, 'art', (await make()).map(asWork));
  }
}
