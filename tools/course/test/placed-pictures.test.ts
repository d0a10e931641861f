// A classmate's picture in a README, and one that was pasted into a larger picture.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, submission, using } from './support/class-folder.ts';
import { seeded } from './support/disguises.ts';
import { DRAWINGS } from './support/pictures.ts';
import { inOrder, score } from './support/score.ts';

const castle = (seed: number) => DRAWINGS['painted castles'](seeded(seed));
const [SARAS, REZAS] = [await castle(1), await castle(2)];
const SMALL = await sharp(SARAS).resize(128).png().toBuffer();
const README = { 'README.md': '![Sara’s castle](docs/small.png)' };

const pack = (id: string, path: string, picture: Files[string], more: Files = {}) =>
  submission(`@${id}/art`, 'art', {
    'index.js': `export default new URL('./${path}', import.meta.url).href;`,
    [path]: picture,
    ...more,
  });
const sara = pack('sara', 'castle.png', SARAS);
const order = inOrder('@sara/art', '@reza/art');

describe('a thumbnail of a classmate’s picture', () => {
  const outcome = async (files: Files, code = '', dependencies: object = { '@sara/art': '1' }) => {
    const index = using(...Object.keys(dependencies)) + ownCode('omid') + code;
    const all = { 'index.js': index, 'docs/small.png': SMALL, ...files };
    const { uses, findings } = await score(sara, submission('@omid/app', 'app', all, { dependencies }));
    return [...uses, ...findings];
  };

  test.each([README, {}])('that nothing loads leaves a use unmodified (%#)', async (files) => {
    expect(await outcome(files)).toEqual(['@omid/app @sara/art unmodified']);
  });

  test.each([
    [README, `show('docs/small.png');`],
    [README, `show(location.hash + '.png');`],
    [{ 'list.json': '["docs/small.png"]' }, ''],
    [{ 'index.html': '<img src="docs/small.png">' }, ''],
  ])('that the app may load makes it edited (%#)', async (files, code) => {
    expect(await outcome(files, code)).toEqual(['@omid/app @sara/art edited']);
  });

  test('with no other use is a use unless only prose names it', async () => {
    expect(await outcome(README, '', {})).toEqual([]);
    expect(await outcome({}, '', {})).toEqual(['@omid/app @sara/art edited']);
  });

  test('that is the very file, and only in a README, is a token use', async () => {
    expect(await outcome({ ...README, 'docs/small.png': SARAS }, '', {})).toEqual([
      '@omid/app @sara/art unmodified',
      'token-use @omid/app',
    ]);
  });

  test('in a pack’s README is no fault, and is not the pack’s own work', async () => {
    const shown = { ...README, 'docs/small.png': SARAS };
    expect((await score(sara, pack('reza', 'tower.png', REZAS, shown), order)).findings).toEqual([]);
    const empty = submission('@reza/art', 'art', { 'index.js': 'export default {};', ...shown });
    expect((await score(sara, empty, order)).findings).toEqual(['no-original-file @reza/art']);
  });
});

describe('a sprite on a much larger background', () => {
  const scene = (sprite: Buffer, width = 800, height = 500, more = '') =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#8cf"/><rect y="300" width="100%" height="100%" fill="#2a4"/>${more}<image x="400" y="120" width="256" height="256" href="data:image/png;base64,${sprite.toString('base64')}"/></svg>`;
  const drawn = (svg: string) => sharp(Buffer.from(svg)).png().toBuffer();
  const findingsOf = async (path: string, picture: Files[string], ...more: Files[]) =>
    (await score(sara, pack('reza', path, picture), order, ...more)).findings;

  test.each([
    [800, 500, ''],
    [1920, 1080, ''],
    [800, 500, '<circle cx="100" cy="70" r="45" fill="gold"/>'],
  ])('of %i by %i may be a copy %s', async (...setting) => {
    const svg = scene(SARAS, ...setting);
    expect(await findingsOf('scene.png', await drawn(svg))).toEqual(['possible-copy @reza/art']);
    expect(await findingsOf('scene.svg', svg)).toEqual(['possible-copy @reza/art']);
  });

  test.each([2, 3, 4, 5, 6, 7])('is not like another drawing of its subject (%i)', async (seed) => {
    expect(await findingsOf('scene.png', await drawn(scene(await castle(seed))))).toEqual([]);
  });

  test('is nobody’s if it is a starter picture', async () => {
    const findings = await findingsOf('scene.svg', scene(SARAS), { 'starter/castle.png': SARAS });
    expect(findings).not.toContain('possible-copy @reza/art');
  });
});

describe('a picture that has lost its edges', () => {
  const pixelated = async (picture: Buffer) =>
    sharp(await sharp(picture).resize(16).toBuffer())
      .resize(256, 256, { kernel: 'nearest' })
      .png()
      .toBuffer();
  async function silhouette(picture: Buffer) {
    const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
    return sharp(
      data.map((value, at) => (at % 4 === 3 ? value : 0)),
      { raw: info },
    )
      .png()
      .toBuffer();
  }
  const onWhite = async (picture: Buffer) =>
    sharp(await silhouette(picture))
      .flatten({ background: '#fff' })
      .png()
      .toBuffer();

  test.each(Object.entries({ pixelated, silhouette, onWhite }))(
    'may be a copy, unless it is of one’s own drawing: %s',
    async (_, change) => {
      const doubts = async (picture: Buffer) => {
        const { findings } = await score(sara, pack('reza', 'castle.png', await change(picture)), order);
        return findings.filter((finding) => !finding.startsWith('thin-work'));
      };
      expect([await doubts(SARAS), await doubts(REZAS)]).toEqual([['possible-copy @reza/art'], []]);
    },
  );
});
