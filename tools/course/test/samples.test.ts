// The kit's sample class handed in as one's own, and art for slots that the kit's games lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { printSamples, printSlots, printStarters } from '@manyhands/course';
import { repositoryPath } from '@manyhands/testing';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Files, ownCode, submission } from './support/class-folder.ts';
import { reformat, rename, seeded, stripComments } from './support/disguises.ts';
import { classFolder, duel, inOrder, scoreFolder } from './support/score.ts';

const SAMPLES = repositoryPath('examples/class/submissions');
const sample = (path: string) => readFileSync(join(SAMPLES, path), 'utf8');
const filesOf = (folder: string, pattern = /\.(js|svg)$/): Record<string, string> =>
  Object.fromEntries(
    readdirSync(join(SAMPLES, folder))
      .filter((name) => pattern.test(name))
      .map((name) => [name, sample(`${folder}/${name}`)]),
  );
const FOX = sample('fox-engine/index.js');

let starterPrints = '';
beforeAll(async () => {
  const starters = printStarters([repositoryPath('tools/scaffold/templates')]);
  const folders = readdirSync(SAMPLES).map((name) => join(SAMPLES, name));
  const slots = printSlots({ duel: ['duel/coin', 'duel/castle/whole/red'] });
  starterPrints = starters + (await printSamples(folders, starters)) + slots;
});

async function outcome(...parts: Files[]) {
  const { totals, scores } = await scoreFolder(classFolder(...parts), { starterPrints });
  return [totals, scores.findings.map(({ text, package: name }) => `${text.key} ${name}`)];
}

const KEPT = { sara: 2, omid: 1.5 };

describe('the sample class', () => {
  const user = submission('@omid/app', 'app', {}, { dependencies: { '@sara/work': '1' } });
  const used = (kind: string, files: Files, ...more: Files[]) =>
    outcome(submission('@sara/work', kind, files), user, ...more);
  const POINTED_OUT = [KEPT, ['padded.sample @sara/work']];
  const renamed = (code: string) => reformat(rename(stripComments(code), seeded(1)));

  test.each<[string, string, Files]>([
    ['an engine', 'game', filesOf('heron-engine')],
    ['a renamed engine', 'game', { 'index.js': renamed(FOX) }],
    ['other numbers and a line more', 'game', { 'index.js': FOX.replaceAll('20', '30') + ownCode('a', 2) }],
    ['a small file beside it', 'game', { 'index.js': `import './a.js';\n${FOX}`, 'a.js': ownCode('a', 2) }],
    [
      'an engine pasted into the skeleton',
      'game',
      { 'index.js': readFileSync(new URL('answers/engine-from-sample.js', import.meta.url)) },
    ],
    ['an arcade game', 'game', filesOf('fox-paddles')],
    ['a card game', 'game', filesOf('heron-eights')],
    ['a renamed bot', 'bot', { 'index.js': renamed(sample('lynx-game/waves.js')) }],
    ['an art pack', 'art', filesOf('owls-art')],
  ])('keeps its points, and is pointed out: %s', async (_, kind, files) => {
    expect(await used(kind, files)).toEqual(POINTED_OUT);
  });

  test('is known in an app, with its shortest files', async () => {
    const app = submission('@sara/work', 'app', { ...filesOf('lynx-game', /\.(js|html)$/), 'index.js': '' });
    expect((await outcome(app))[1]).toContain('padded.sample @sara/work');
  });

  test('is known in a picture that was recoloured or converted', async () => {
    const castle = sample('owls-art/castle.svg');
    const index = 'export default {};';
    const png = await sharp(Buffer.from(castle)).resize(300).png().toBuffer();
    expect(await used('art', { 'index.js': index, 'a.png': png })).toEqual(POINTED_OUT);
    const red = castle.replace(/#[\da-f]{3,6}\b/gi, '#c00');
    expect(await used('art', { 'index.js': index, 'a.svg': red })).toEqual(POINTED_OUT);
  });

  test('is held if the teacher confirms it', async () => {
    const ruling = { 'rulings.yaml': '- { confirm: padded-work, package: "@sara/work", reason: Taken }' };
    expect((await used('game', { 'index.js': FOX }, ruling))[0]).toEqual({ omid: 1.5 });
  });

  test('may be built on', async () => {
    expect(await used('game', { 'index.js': FOX + ownCode('more', 16) })).toEqual([KEPT, []]);
    expect(await used('art', filesOf('owls-art', /\.svg$/))).toEqual([KEPT, []]);
  });

  test.each(readdirSync(new URL('./duels', import.meta.url)).filter((name) => name.endsWith('.js')))(
    'casts no doubt on the honest engine %s',
    async (name) => {
      expect(await used('game', { 'index.js': duel(name.slice(0, -3)) })).toEqual([KEPT, []]);
    },
  );

  test('is pointed out under its own name, unless the roster says that the team is a sample', async () => {
    const art = submission('@owls/art', 'art', filesOf('owls-art'));
    expect(await outcome(art)).toEqual([{}, ['padded.sample @owls/art']]);
    expect(await outcome(art, { 'roster.csv': 'id,name\nowls,Owls (sample)' })).toEqual([{}, []]);
  });

  test('is still a copy when one student has it from another', async () => {
    const folder = classFolder(
      submission('@sara/work', 'game', { 'index.js': FOX }),
      submission('@omid/app', 'app', { 'engine.js': FOX }),
      inOrder('@sara/work', '@omid/app'),
    );
    const { uses, totals } = await scoreFolder(folder, { starterPrints });
    expect([uses, totals]).toEqual([['@omid/app @sara/work unmodified'], KEPT]);
  });
});

describe('art for a game of the kit', () => {
  const shown = (keys: string[], more = '') =>
    outcome(
      submission('@sara/art', 'art'),
      {
        'submissions/sara-art/index.js': `export default { sounds: { ${keys.map((key) => `${key}: { src: 'own.wav' }`)} } };`,
      },
      submission(
        '@omid/app',
        'app',
        {
          'index.js': `import { game, presenter } from '@manyhands/game-duel';\nimport pack from '@sara/art';
export default { art: [pack], games: [{ game, presenter${more} }] };\n${ownCode('omid')}`,
        },
        { dependencies: { '@sara/art': '1' } },
      ),
    );

  test.each([["'duel/nothing'"], ["'duel/coin/gold'"], ["'duel/cast'", "'island/wood'"]])(
    'keeps its points, and is pointed out, if the game lacks %s',
    async (...keys) => {
      expect(await shown(keys)).toEqual([KEPT, ['other-slots @omid/app']]);
    },
  );

  test.each(["'duel/coin'", "'duel/castle'", "['duel/' + name]", `[\`duel/castle/\${state}\`]`])(
    'is not pointed out if it also has %s',
    async (key) => {
      expect(await shown(["'duel/nothing'", key])).toEqual([KEPT, []]);
    },
  );

  test('may be for a slot that the app’s own presenter adds', async () => {
    const own = ": { ...presenter, slots: { sounds: { 'duel/thunder': 'A storm' } } }";
    expect(await shown(["'duel/thunder'"], own)).toEqual([KEPT, []]);
  });
});
