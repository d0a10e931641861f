import { rmSync } from 'node:fs';
import { toTarball, writePackage } from '@manyhands/art-import';
import { meadow } from '@manyhands/assets';
import { scoreClass, toJson } from '@manyhands/course';
import { expect, onTestFinished, test } from 'vitest';
import { classFolder } from '../../apps/class-server/test/support/class.ts';
import { png } from '../../tools/art-import/test/make.ts';

/** Every picture slot and every effect, with the same settings whoever made it. */
function fullPack(name, drawing) {
  const by = { author: name, licence: 'MIT' };
  const frames = [0, 1, 2, 3].map((x) => ({ src: 'a.png', area: [x * 8, 0, 8, 16], ms: 100 }));
  const pictures = Object.fromEntries(Object.keys(meadow.pictures).map((slot) => [slot, { ...by, frames }]));
  const draft = { pictures, effects: meadow.effects, files: { 'a.png': png(drawing, 8) } };
  return Buffer.from(toTarball(writePackage(draft, { name })));
}

async function findingsOf(saras, omids) {
  const folder = classFolder({
    'submissions/sara.tgz': fullPack('@sara/art', saras),
    'submissions/omid.tgz': fullPack('@omid/art', omids),
  });
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return JSON.parse(toJson(await scoreClass(folder))).findings.map(({ rule }) => rule);
}

test('two generated packs are not copies of each other, unless their drawings are', async () => {
  expect(await findingsOf('RGBW WRGB', 'B.RG GGWR')).toEqual([]);
  expect(await findingsOf('RGBW WRGB', 'RGBW WRGB')).toContain('possible-copy');
});
