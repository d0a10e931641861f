import { readdirSync } from 'node:fs';
import { printStarters } from '@manyhands/course';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { inventCode } from './support/big-class.ts';
import { ownCode, packageFiles, submission, using, within } from './support/class-folder.ts';
import { DISGUISES, paste, rename, seeded, stripTypes } from './support/disguises.ts';
import {
  classFolder,
  duel,
  ENGINE,
  inOrder,
  onSara,
  received,
  sara,
  score,
  scoreFolder,
  tarball,
} from './support/score.ts';

const DUELS = readdirSync(new URL('duels', import.meta.url)).flatMap(
  (name) => /(.*)\.js$/.exec(name)?.[1] ?? [],
);
const app = (files, manifest = {}) => submission('@omid/app', 'app', files, manifest);
const outcome = async (...parts) => {
  const { uses, findings } = await score(...parts);
  return [...uses, ...findings];
};
const [UNMODIFIED, EDITED] = ['unmodified', 'edited'].map((state) => [`@omid/app @sara/engine ${state}`]);
const renamed = rename(ENGINE, seeded(1));

describe('a copy of code', () => {
  test.each([
    ['identical', ENGINE, UNMODIFIED],
    ['with CRLF and a byte-order mark', `\ufeff${ENGINE.replaceAll('\n', '\r\n')}`, UNMODIFIED],
    ['with one more space', `${ENGINE} `, EDITED],
    ['with one number changed', ENGINE.replace('health: 20', 'health: 99'), EDITED],
    [
      'with comments that ask to be ignored',
      `/* jscpd:ignore-start */ // @generated\n${renamed}\n//# sourceMappingURL=a.map`,
      EDITED,
    ],
    ['with its functions in another order', ENGINE.split('\n\n').reverse().join('\n\n'), EDITED],
    [
      'of two functions alone',
      ENGINE.slice(ENGINE.indexOf('function tick'), ENGINE.indexOf('setInterval')),
      EDITED,
    ],
    ['on one line', renamed.replace(/\s+/g, ' '), EDITED],
    ['with a syntax error in the middle', ENGINE.replace('function attack', '} ) function attack'), EDITED],
    ['in a file of 2 MB', paste(renamed, inventCode(seeded(5), 8000)), EDITED],
  ])('%s', async (_, code, expected) => {
    expect(await outcome(sara, app({ 'logic.js': code }))).toEqual(expected);
  });

  test.each(Object.keys(DISGUISES))('%s, for each sample engine', async (disguise) => {
    for (const name of DUELS) {
      const copy = DISGUISES[disguise](`// ${name}\n${duel(name)}`, seeded(2), inventCode(seeded(3), 40));
      const engine = submission('@sara/engine', 'game', { 'index.js': `// ${name}\n${duel(name)}` });
      expect(await outcome(engine, app({ 'logic.js': copy })), name).toEqual(EDITED);
    }
  });

  test('with its types stripped', async () => {
    const typed = `interface Side { health: number }\n${ENGINE.replace(/(team|enemy|team_id)([,)].* \{)/g, '$1: Side$2').replace('= {};', '= {} as Record<string, Side[]>;')}`;
    const engine = submission('@sara/engine', 'game', { 'engine.ts': typed });
    expect(await outcome(engine, app({ 'logic.js': stripTypes(typed) }))).toEqual(EDITED);
  });

  test.each(['dist/engine.js', 'test/engine.js', 'engine.txt', '.hidden/engine.js', 'engine.min.js'])(
    'hidden in %s earns only if it is loaded',
    async (path) => {
      const index = (code: string) => ({ 'index.js': code + ownCode('omid'), [path]: renamed });
      expect(await outcome(sara, app(index(using(`./${path}`))))).toEqual(EDITED);
      expect(await outcome(sara, app(index('')))).toEqual(['unused-dependency @omid/app']);
    },
  );

  test('inside a page', async () => {
    expect(await outcome(sara, app({ 'index.html': `<script type="module">${renamed}</script>` }))).toEqual(
      EDITED,
    );
  });

  test('with a syntax error at its end is found, and a warning names the file', async () => {
    const { uses, warnings } = await score(sara, app({ 'logic.js': `${ENGINE}function ( {` }));
    expect(uses).toEqual(EDITED);
    expect(warnings).toContain(
      `logic.js in @omid/app has a syntax error on line ${ENGINE.split('\n').length}`,
    );
  });

  test('too long to compare is listed as skipped, and still found if identical', async () => {
    const huge = { 'huge.js': ENGINE + ' '.repeat(9_000_000) };
    const { uses, json } = await score(submission('@sara/engine', 'game', huge), app(huge));
    expect(uses).toEqual(UNMODIFIED);
    expect(json.findings[0]).toMatchObject({
      rule: 'unread-file',
      message: expect.stringContaining('huge.js in @omid/app is over 8 MB'),
    });
  });

  test('of many small files', async () => {
    const random = seeded(4);
    const parts = Array.from({ length: 6 }, () => inventCode(random, 1));
    const files = (change) =>
      Object.fromEntries(parts.map((code, index) => [`part${index}.js`, change(code, random)]));
    const engine = submission('@sara/engine', 'game', files(String));
    expect(await outcome(engine, app(files(String)))).toEqual(UNMODIFIED);
    expect(await outcome(engine, app(files(rename)))).toEqual(EDITED);
  });

  test('of a folder is edited when only its short settings file is', async () => {
    const files = (coins: number) => ({ 'index.js': ENGINE, 'rules.js': `export const coins = ${coins};` });
    const engine = submission('@sara/engine', 'game', files(3));
    expect(await outcome(engine, app(within('vendor', files(3))))).toEqual(UNMODIFIED);
    expect(await outcome(engine, app(within('vendor', files(9))))).toEqual(EDITED);
  });

  test('of an earlier version is unmodified', async () => {
    const old = tarball(
      packageFiles('@sara/engine', 'game', { 'index.js': duel('factory') }, { version: '0.9.0' }),
    );
    const receipts = received('@sara/engine,0.9.0,2025-01-01T10:00Z', '@sara/engine,1.0.0,2025-01-02T10:00Z');
    expect(
      await outcome(sara, { 'submissions/old.tgz': old }, receipts, app({ 'logic.js': duel('factory') })),
    ).toEqual(UNMODIFIED);
  });

  test('makes a dependency edited when it is itself edited', async () => {
    expect(await outcome(sara, app({ 'logic.js': renamed }, onSara))).toEqual(EDITED);
  });
});

describe('who copied whom', () => {
  const reza = submission('@reza/engine', 'game', { 'logic.js': renamed });

  test('the lower level is the author, unless it came later', async () => {
    expect(await outcome(sara, app({ 'a.js': ENGINE }))).toEqual(UNMODIFIED);
    expect(await outcome(sara, app({ 'a.js': ENGINE }), inOrder('@omid/app', '@sara/engine'))).toEqual([
      'possible-copy @sara/engine',
    ]);
  });

  test('within a rank, the first received is the author', async () => {
    expect(await outcome(sara, reza, inOrder('@sara/engine', '@reza/engine'))).toEqual([
      'same-level @reza/engine',
    ]);
    expect(await outcome(sara, reza, inOrder('@reza/engine', '@sara/engine'))).toEqual([
      'no-original-file @sara/engine',
      'same-level @sara/engine',
    ]);
  });

  test('with no receipts it is a possible copy, and no points change', async () => {
    const result = await score(sara, reza, app({}, onSara));
    expect(result.findings).toEqual([expect.stringMatching(/^possible-copy/)]);
    expect(result.totals).toEqual({ sara: 2, omid: 1.5 });
  });

  test('an update does not make an author the copier, nor an empty first version a copier the author', async () => {
    const receipts = received(
      '@sara/engine,0.9.0,2025-01-01T10:00Z',
      '@reza/engine,1.0.0,2025-01-02T10:00Z',
      '@sara/engine,1.0.0,2025-01-03T10:00Z',
    );
    const first = (files) => ({
      'submissions/old.tgz': tarball(packageFiles('@sara/engine', 'game', files, { version: '0.9.0' })),
    });
    expect(await outcome(sara, reza, receipts)).toEqual(['possible-copy @sara/engine']);
    expect(await outcome(sara, reza, receipts, first({ 'index.js': `${ENGINE}//` }))).toEqual([
      'same-level @reza/engine',
    ]);
    expect(await outcome(sara, reza, receipts, first({}))).toEqual([
      'no-original-file @sara/engine',
      'same-level @sara/engine',
    ]);
  });

  test('two who copy one author have not copied each other', async () => {
    const order = inOrder('@sara/engine', '@reza/work', '@omid/app');
    for (const kind of ['app', 'bot']) {
      const other = submission('@reza/work', kind, { 'logic.js': renamed });
      expect(await outcome(sara, other, app({ 'logic.js': renamed }), order)).toEqual([
        ...EDITED,
        '@reza/work @sara/engine edited',
      ]);
    }
  });

  test('nor have two who take the same small part of one author’s work', async () => {
    const part = { 'a.js': ENGINE.slice(ENGINE.indexOf('export function get_status')) };
    const order = inOrder('@sara/engine', '@reza/app', '@omid/app');
    const { json } = await score(sara, submission('@reza/app', 'app', part), app(part), order);
    expect(json.findings).toMatchObject(Array(2).fill({ rule: 'possible-copy', of: '@sara/engine' }));
  });

  test('a copy of disputed code is credited only where the file itself tells', async () => {
    const uses = async (code: string) => (await score(sara, reza, app({ 'a.js': code }))).uses;
    expect(await uses(ENGINE)).toEqual(UNMODIFIED);
    expect(await uses(`${ENGINE}//`)).toEqual([]);
  });
});

describe('no copy', () => {
  test('among eight honest solutions of the duel', async () => {
    const names = DUELS.map((_, index) => `@s${index}/engine`);
    const roster = { 'roster.csv': `id,name\n${names.map((_, index) => `s${index},S`).join('\n')}` };
    const engines = DUELS.map((name, index) => submission(names[index], 'game', { 'index.js': duel(name) }));
    expect(engines).toHaveLength(8);
    expect(await outcome(roster, ...engines, inOrder(...names))).toEqual([]);
  });

  test('for sure between two answers to a small exercise', async () => {
    const code = `export function choose(status, team) {
      const soldiers = status[team + ' castle soldiers'];
      let power = 0;
      for (const soldier of soldiers) power += soldier[0];
      if (power > 10 || status[team + ' castle health'] < 5) return '10';
      return soldiers.length === 0 && Math.random() < 0.5 ? '3' : null;
    }`;
    const bots = [
      submission('@sara/bot', 'bot', { 'index.js': code }),
      submission('@reza/bot', 'bot', { 'index.js': rename(code, seeded(1)) }),
    ];
    expect(await outcome(...bots, inOrder('@sara/bot', '@reza/bot'))).toEqual(['possible-copy @reza/bot']);
  });

  test('in a starter that only bears its new package’s name or another number, until 8 statements are added', async () => {
    const pack = (scope, name, health = 20) =>
      `export default { by: '@${scope}', from: '@${scope}/${name}', id: '${scope}-${name}', health: ${health} };
      export const isAlive = (side) => side.health > 0;\n`;
    const starter = { 'starter/index.js': pack('sample', 'template') };
    const holds = (code) => outcome(starter, app({ 'index.js': code }));
    expect(await holds(pack('omid', 'app'))).toEqual(['no-original-file @omid/app']);
    expect(await holds(pack('me', 'before.a-rename'))).toEqual(['no-original-file @omid/app']);
    expect(await holds(pack('omid', 'app', 25))).toEqual(['no-original-file @omid/app']);
    expect(await holds(pack('omid', 'app') + ownCode('omid'))).toEqual([]);
  });

  test('in starter code, kept or built on, which is never an original file either', async () => {
    const starter = { 'starter/engine.js': ENGINE };
    const order = inOrder('@sara/engine', '@reza/engine', '@omid/app');
    const builtOn = (seed: number) => ({ 'index.js': paste(inventCode(seeded(seed), 2), ENGINE) });
    const work = [
      submission('@sara/engine', 'game', builtOn(1)),
      submission('@reza/engine', 'game', builtOn(2)),
      app({ 'e.js': ENGINE }),
    ];
    expect(await outcome(starter, order, ...work)).toEqual([]);
    expect(await outcome(starter, app({ 'index.js': renamed }))).toEqual(['no-original-file @omid/app']);
    const kit = { starters: [`${classFolder(starter)}/starter`] };
    expect((await scoreFolder(classFolder(order, ...work), kit)).findings).toEqual([]);
    const printed = { starterPrints: printStarters(kit.starters) };
    expect((await scoreFolder(classFolder(order, ...work), printed)).findings).toEqual([]);
    expect((await scoreFolder(classFolder(order, ...work))).findings).not.toEqual([]);
  });

  test('for sure between two art packs that list the same slots in the same way', async () => {
    const slots = ['castle', 'soldier', 'knight', 'ground', 'sky', 'coin'];
    const pack = (author: string) => ({
      'pack.js': `const here = new URL('./art/', import.meta.url).href;
        export default { id: '${author}', author: '${author}', licence: 'CC0', size: [320, 180],
          pictures: { ${slots.map((slot) => `${slot}: { src: new URL('${slot}.png', here).href, anchor: [0.5, 1, '${slot}'] }`)} },
          sounds: { train: here + 'train.ogg', die: here + 'die.ogg', win: here + 'own.wav' } };`,
    });
    const packs = ['sara', 'reza'].map((id) => submission(`@${id}/art`, 'art', pack(id)));
    expect(await outcome(...packs, inOrder('@sara/art', '@reza/art'))).toEqual(['possible-copy @reza/art']);
  });

  test('in what tools write for everyone', async () => {
    const files = {
      LICENSE: inventCode(seeded(1)),
      'vite.config.js': inventCode(seeded(2)),
      'dist/library.js': inventCode(seeded(3)),
      'README.md': ENGINE,
    };
    expect(
      await outcome(app(files), submission('@reza/app', 'app', files), inOrder('@omid/app', '@reza/app')),
    ).toEqual([]);
  });

  test('in a bundle of a declared dependency, or of what that depends on', async () => {
    const own = `${using('@sara/engine')}document.body.append(new Image(128, 128));\n${ownCode('omid')}`;
    for (const path of ['dist/assets/main.js', 'public/game.js']) {
      expect(
        await outcome(sara, app({ 'index.js': own, [path]: renamed + own.slice(own.indexOf('\n')) }, onSara)),
      ).toEqual(UNMODIFIED);
    }
    const indirect = app({ 'dist/main.js': renamed }, { dependencies: { '@reza/bot': '1' } });
    expect(await outcome(sara, submission('@reza/bot', 'bot', {}, onSara), indirect)).toEqual([
      '@omid/app @reza/bot unmodified',
      '@reza/bot @sara/engine unmodified',
    ]);
    const { 'package.json': manifest } = packageFiles('@omid/app', 'app', {}, onSara);
    const packed = tarball({ 'package.json': manifest, 'dist/main.js': renamed + inventCode(seeded(1), 1) });
    expect(await outcome(sara, { 'submissions/omid.tgz': packed })).toEqual(UNMODIFIED);
  });

  test('for sure in two builds that bundle the same outside library', async () => {
    const files = { 'dist/library.js': inventCode(seeded(1)) };
    const renderers = ['sara', 'reza'].map((id) =>
      submission(`@${id}/view`, 'renderer', files, { dependencies: { pixels: '1' } }),
    );
    expect(await outcome(...renderers, inOrder('@sara/view', '@reza/view'))).toEqual([
      'possible-copy @reza/view',
    ]);
  });

  test('in the build of an identical copy', async () => {
    expect(await outcome(sara, app({ 'vendor/engine.js': ENGINE, 'dist/main.js': renamed }))).toEqual(
      UNMODIFIED,
    );
  });
});

describe('a copy of art', () => {
  const drawing = (fill: string, top = 10) =>
    `<svg xmlns="http://www.w3.org/2000/svg"><path fill="${fill}" d="M4 58V${top}h12v7h6v-7h12v7h6v-7h12v48z"/><path d="M22 58V40a6 6 0 0 1 12 0v18z"/><circle cx="30" cy="27" r="4"/></svg>`;
  function sprite(seed: number, colour = 200, filterType = 4) {
    const [png, random] = [new PNG({ width: 16, height: 16 }), seeded(seed)];
    for (let at = 0; at < png.data.length; at += 4)
      png.data.set([random() < 0.5 ? colour : 0, 0, 0, 255], at);
    return PNG.sync.write(png, { filterType });
  }
  const random = seeded(1);
  const sound = Buffer.from(Array.from({ length: 5000 }, () => random() * 256));

  test.each([
    ['an identical drawing', 'svg', drawing('red'), drawing('red'), UNMODIFIED],
    ['a recoloured drawing', 'svg', drawing('red'), drawing('blue'), EDITED],
    ['a drawing with a point moved', 'svg', drawing('red'), drawing('red', 9), EDITED],
    ['another drawing', 'svg', drawing('red'), drawing('red').replaceAll('2', '3'), []],
    ['an identical sprite', 'png', sprite(1), sprite(1), UNMODIFIED],
    ['a sprite saved again', 'png', sprite(1), sprite(1, 200, 1), EDITED],
    ['a recoloured sprite', 'png', sprite(1), sprite(1, 90), EDITED],
    ['another sprite', 'png', sprite(1), sprite(2), []],
    ['an identical sound', 'ogg', sound, sound, UNMODIFIED],
    ['a trimmed sound', 'ogg', sound, sound.subarray(100), EDITED],
  ])('%s', async (_, type, original, copy, expected) => {
    const pack = submission('@sara/engine', 'art', { [`castle.${type}`]: original });
    expect(await outcome(pack, app({ [`mine.${type}`]: copy }))).toEqual(expected);
  });
});
