// Work and uses that are there at first sight, and are undone or borrowed at the second. Each has an honest twin.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { packHistory } from '@manyhands/course/hand-in';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, packageFiles, submission, within, writeFiles } from './support/class-folder.ts';
import { classFolder, duel, ENGINE, git, score, scoreFolder } from './support/score.ts';

const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">${body}</svg>`;
const drawing = (seed: number) =>
  svg(
    Array.from({ length: 12 }, (_, at) => {
      const n = (step: number) => ((at + seed) ** 2 * step + step * step) % 97;
      return `<path d="M${n(3)} ${n(5)} Q${n(7)} ${n(11)} ${n(13)} ${n(17)} L${n(19)} ${n(23)}Z" fill="rgb(${n(29) * 2},${n(31) * 2},${n(37) * 2})"/>`;
    }).join(''),
  );
const TEMPLATE = duel('beginner') + ownCode('to do');
const FILLED = duel('beginner') + ownCode('noam', 20);
const STARTER = { 'starter/castle.svg': drawing(1), 'starter/rules.js': TEMPLATE };

describe('a partner’s commits', () => {
  type Step = [who: string, changed: Record<string, string | null>];
  const first = packageFiles('@owls/engine', 'game', { 'index.js': ENGINE, 'flag.svg': drawing(30) });
  const MORE = ENGINE + ownCode('tal');

  /** The findings after Noam's first commit and some others, in the repository and in what `publish` sends. */
  async function after(steps: Step[]) {
    const folder = classFolder(within('submissions/owls', first), STARTER);
    const root = join(folder, 'submissions/owls');
    const files: Files = { ...first };
    git(root, 'noam@example.org', 'init', 'add .', 'commit -m Work');
    for (const [who, changed] of steps) {
      for (const [path, text] of Object.entries(changed)) {
        if (text === null) {
          rmSync(join(root, path));
          delete files[path];
        } else writeFiles(root, Object.assign(files, { [path]: text }));
      }
      git(root, `${who}@example.org`, 'add .', 'commit -m More');
    }
    const sent = { ...files, ...Object.fromEntries(packHistory(root)?.files ?? []) };
    const [here, there] = [await scoreFolder(folder), await score(within('submissions/owls', sent), STARTER)];
    expect([there.totals, there.findings]).toEqual([here.totals, here.findings]);
    expect(here.totals).toEqual({ noam: 1.3, tal: 1.3 });
    return here.findings;
  }
  const byTal = (...all: Step[1][]) => all.map((changed): Step => ['tal', changed]);

  test.each<[string, Step[]]>([
    ['delete a file and bring it back', byTal({ 'index.js': null }, { 'index.js': `${ENGINE}\n` })],
    ['add lines and take them out', byTal({ 'index.js': MORE }, { 'index.js': `${ENGINE}\n` })],
    ['copy the partner’s picture', byTal({ 'copy.svg': drawing(30) })],
    ['add a starter picture', byTal({ 'castle.svg': drawing(1) })],
    ['add a picture that nothing shows', byTal({ 'new.svg': drawing(60) })],
    ['add a blank picture', byTal({ 'new.svg': svg(''), 'index.js': `${ENGINE}show('new.svg');` })],
    [
      'add the template, which the other fills in',
      [
        ['tal', { 'rules.js': TEMPLATE }],
        ['noam', { 'rules.js': FILLED, 'index.js': `import './rules.js';\n${ENGINE}` }],
      ],
    ],
    ['add a script that nothing loads', byTal({ 'notes.js': ownCode('tal') })],
  ])('are pointed out if they only %s', async (_, steps) => {
    expect(await after(steps)).toEqual(['thin-commits @owls/engine']);
  });

  test.each<[string, Step[]]>([
    ['are renamed later', byTal({ 'index.js': MORE }, { 'index.js': ENGINE + ownCode('better') })],
    ['the partner takes out', [...byTal({ 'index.js': MORE }), ['noam', { 'index.js': ENGINE }]]],
    [
      'the partner restores',
      [...byTal({ 'index.js': MORE }, { 'index.js': null }), ['noam', { 'index.js': MORE }]],
    ],
    ['had a huge file', byTal({ 'index.js': MORE, 'log.csv': 'x'.repeat(17e6) }, { 'log.csv': null })],
    ['add a new picture', byTal({ 'new.svg': drawing(60), 'index.js': `${ENGINE}show('new.svg');` })],
    [
      'add a loaded script',
      byTal({ 'index.js': `import './more.js';\n${ENGINE}`, 'more.js': ownCode('tal') }),
    ],
  ])('are work, even those that %s', async (_, steps) => {
    expect(await after(steps)).toEqual([]);
  });
});

describe('a classmate’s bot', () => {
  const reza = submission('@reza/bot', 'bot', {
    'index.js': `export const bot = { choose({ actions }) {\n${ownCode('reza')}return actions[0]; } };`,
  });
  const config = (bots: string) => `{ renderer, games: [{ game, presenter, bots: { ${bots} } }] }`;
  const plain = (bots: string) => `export default ${config(bots)};`;
  const then = (line: string) => `const config = ${config('hard: bot')};\n${line}\nexport default config;`;
  async function findingsOf(code: string) {
    const files = { 'index.js': `import { bot } from '@reza/bot';\n${code}\n${ownCode('omid')}` };
    const app = submission('@omid/app', 'app', files, { dependencies: { '@reza/bot': '1' } });
    const { totals, findings } = await score(reza, app);
    expect(totals).toEqual({ reza: 2, omid: 1.5 });
    return findings;
  }

  test.each([
    plain('hard: bot, hard: other'),
    plain('hard: { ...bot, choose: other.choose }'),
    plain('hard: Math.random() > 2 ? bot : other'),
    plain('hard: new Date().getFullYear() < 2000 ? bot : other'),
    plain('hard: 2 > 1 ? other : bot'),
    then('config.games[0].bots.hard = other;'),
    `show('With ' + bot.credit.package);\n${plain('')}`,
  ])('that never plays is a token use: %s', async (code) => {
    expect(await findingsOf(code)).toEqual(['token-use @omid/app']);
  });

  test.each([
    plain('hard: other, hard: bot'),
    plain('hard: { ...bot, credit }'),
    plain('hard: { ...bot, choose: (turn) => bot.choose(turn) }'),
    plain('hard: Math.random() > 0.9 ? bot : other'),
    plain('hard: 3 * Math.random() > 2 ? bot : other'),
    plain('hard: level % 2 === 0 ? bot : other'),
    then('config.games[0].bots.easy = other;'),
    then('if (isEasy) config.games[0].bots.hard = other;'),
    then('config.games[0].bots.hard = slowly(config.games[0].bots.hard);'),
    `show('With ' + bot.credit.package);\n${plain('hard: bot')}`,
  ])('that may play is not: %s', async (code) => {
    expect(await findingsOf(code)).toEqual([]);
  });
});

test.each([
  ['github:reza/brain', ['unread-file @reza/bot']],
  ['reza/brain#main', ['unread-file @reza/bot']],
  ['https://example.org/brain.tgz', ['unread-file @reza/bot']],
  ['^1.0.0', []],
])('code that is loaded from the dependency %s gives %j', async (brain, findings) => {
  const bot = submission('@reza/bot', 'bot', {}, { dependencies: { brain } });
  expect((await score(bot)).findings).toEqual(findings);
});

describe('a pack', () => {
  const framed = (picture: string) =>
    svg(
      `<image width="100" height="100" style="filter: hue-rotate(120deg)" href="data:image/svg+xml;base64,${btoa(picture)}"/>`,
    );
  const TEXT = '<text y="80" font-size="80">&#x265C;W</text>';

  test.each([
    ['typed characters', svg(TEXT), ['thin-work @sara/art']],
    ['a drawing with a caption', drawing(30).replace('</svg>', `${TEXT}</svg>`), []],
    ['a starter drawing in a frame', framed(drawing(1)), ['padded-work @sara/art']],
    ['a new drawing in a frame', framed(drawing(30)), []],
  ])('of %s', async (_, picture, findings) => {
    const files = { 'index.js': `export default ['a.svg'];`, 'a.svg': picture };
    expect((await score(submission('@sara/art', 'art', files), STARTER)).findings).toEqual(findings);
  });
});
