// Packages that are loaded and never run, and code that is never worth running, each beside its honest twin.
import { readFileSync } from 'node:fs';
import { mattersOf, printStarters, showEvidence, toHtml, toTable } from '@manyhands/course';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';
import { type Files, ownCode, ownWords, submission } from './support/class-folder.ts';
import { classFolder, ENGINE, score, scoreFolder } from './support/score.ts';

const kitFile = (path: string) => readFileSync(repositoryPath(path), 'utf8');
const NAMES = ['@sara/part', '@reza/part'];
const dependencies = Object.fromEntries(NAMES.map((name) => [name, '1']));

/** Whose packages an app seems never to run. Nobody's points change. */
async function neverRun(files: Files, theirs = (_: string): Files => ({})) {
  const { totals, scores } = await score(
    ...NAMES.map((name) => submission(name, 'game', theirs(name))),
    submission(
      '@omid/app',
      'app',
      { ...files, 'index.js': files['index.js'] + ownCode('omid') },
      { dependencies },
    ),
  );
  expect(totals).toEqual({ sara: 2, reza: 2, omid: 3 });
  return scores.findings.map(({ rule, of }) => (rule === 'token-use' ? of?.slice(1, 5) : rule));
}

describe('of two engines', () => {
  const [A, B] = NAMES.map((name) => `import('${name}')`);
  const LIST = `const all = [() => ${A}, () => ${B}];\n`;
  const MENU = `const all = { a: () => ${A}, b: () => ${B} };\n`;
  const BOTH = "import * as a from '@sara/part';\nimport * as b from '@reza/part';\n";
  const PLAY = `import parts from './parts.js';
import { findClassicEngine } from '@manyhands/core';
const engine = await findClassicEngine(await parts.loadEngine());
setInterval(() => draw(engine.get_status()));
`;
  const loading = (loadEngine: string, before = '', index = PLAY) =>
    neverRun({
      'index.js': index,
      'parts.js': `${before}export default { name: 'a', loadEngine: ${loadEngine}, art: [] };`,
    });

  test.each([
    [`() => ${A} || ${B}`],
    [`async () => (await ${A}) ?? (await ${B})`],
    [`() => ${B} && ${A}`],
    [`() => (${B}, ${A})`],
    ['() => a ?? b', BOTH],
    ['one || other', `const one = () => ${A};\nconst other = () => ${B};\n`],
    ['all[0]', LIST],
    ['all.at(0)', LIST],
    ['all[PICK]', `${LIST}const PICK = 0;\n`],
    ['first', `${LIST}const [first, second] = all;\n`],
    ['pick(all)', `${LIST}function pick(list) { return list[0]; }\n`],
    ['all.a', MENU],
    ["all['a']", MENU],
    ['() => both().a', `${BOTH}function both() { return { a, b }; }\n`],
    [`() => Promise.all([${A}, ${B}]).then((all) => all[0])`],
    [`async () => { const [one] = await Promise.all([${A}, ${B}]); return one; }`],
  ])('the one that is never taken is pointed out: %s', async (loadEngine, before) => {
    expect(await loading(loadEngine, before)).toEqual(['reza']);
  });

  test.each([
    [`() => (location.hash && ${A}) || ${B}`],
    [`() => location.hash && ${A} || ${B}`],
    [`() => ${A}.catch(() => ${B})`],
    [`() => (location.hash ? ${A} : ${B})`],
    [`() => { if (location.hash) { return ${A}; } return ${B}; }`],
    [`async () => { try { return await ${A}; } catch { return ${B}; } }`],
    ['() => chosen ?? b', `${BOTH}let chosen;\nonclick = () => { chosen = a; };\n`],
    ['all[Math.floor(Math.random() * all.length)]', LIST],
    ['() => all[pick]()', `${LIST}let pick = 0;\nonclick = () => pick++;\n`],
    ['() => all[0]()', `${LIST}onclick = () => all.reverse();\n`],
    ['() => all[0]()', `${LIST}onclick = () => { [all[0], all[1]] = [all[1], all[0]]; };\n`],
    ['() => all.find((_, at) => at === menu.selectedIndex)()', LIST],
    ['() => more[1]()', `${LIST}const more = [...all];\nonclick = () => shuffle(more);\n`],
    ['all[location.hash] ?? all.a', MENU],
    ['Object.values(all)[menu.selectedIndex]', MENU],
    ['() => box.get()', `${BOTH}const box = { a, b, get() { return this[location.hash]; } };\n`],
    ['() => both[menu.value].load()', `const both = [{ load: () => ${A} }, { load: () => ${B} }];\n`],
    [`() => Promise.all([${A}, ${B}]).then((all) => all[menu.value])`],
    [`() => Promise.any([${A}, ${B}])`],
  ])('that may each be taken, neither is: %s', async (loadEngine, before) => {
    expect(await loading(loadEngine, before)).toEqual([]);
  });

  test('both are pointed out if the app plays another in their place', async () => {
    const index = PLAY.replace('engine.get_status', 'mine.get_status');
    expect(await loading('all[location.hash]', MENU, index)).toEqual(['sara', 'reza']);
  });

  test('neither is in a config that the kit reads, though another file takes only its name', async () => {
    const config = `${MENU}export default { name: 'a', games: [{ classic: { engines: all } }] };`;
    const index = "import config from './config.js';\ndraw(config.name);\n";
    expect(await neverRun({ 'index.js': index, 'config.js': config })).toEqual([]);
  });
});

describe('a photo booth', () => {
  const MAIN = kitFile('tools/course/courses/photo-booth/starter/app/main.js').replace(
    /^import.*(css|camera).*\n/gm,
    '',
  );
  const APPLIES = /^.*picture = apply.*\n/m;
  const booth = (index: string) =>
    neverRun(
      {
        'index.js': index,
        'classmates.js': `import * as a from '@sara/part';\nimport * as b from '@reza/part';
export const classmates = { filter: [{ by: 'a', exports: a }], shutter: [{ by: 'b', exports: b }] };`,
      },
      (name) => ({
        'index.js': `export const title = 'Mine';\nexport function ${name === NAMES[0] ? 'apply' : 'start'}() {\n${ownCode(name)}}`,
      }),
    );

  test.each([
    [MAIN.replace(APPLIES, ''), 'sara'],
    [MAIN.replace(APPLIES, 'switches.forEach(({ box }) => paint(box));\n'), 'sara'],
    [MAIN.replace('shutters.length > 0 ? shutters : [plain]', '[plain]'), 'reza'],
  ])('that only shows a title, or not even that, is pointed out (%#)', async (index, whose) => {
    expect(await booth(index)).toEqual([whose]);
  });

  test.each([
    MAIN,
    MAIN.replace(APPLIES, 'switches.forEach((one) => { picture = one.apply(picture); });\n'),
    MAIN.replace(APPLIES, 'picture = switches.reduce((now, one) => one.apply(now), picture);\n'),
    MAIN.replace(APPLIES, 'picture = filters[menu.value].exports.apply(picture);\n'),
    MAIN.replace(
      APPLIES,
      'for (const run of filters.map((one) => one.exports.apply)) picture = run(picture);\n',
    ),
  ])('that runs its parts is not (%#)', async (index) => {
    expect(await booth(index)).toEqual([]);
  });
});

describe('lines that differ only in their values', () => {
  const keysOf = async (code: string) =>
    (await score(submission('@sara/bot', 'bot', { 'index.js': code }))).scores.findings.map(
      ({ text }) => text.key,
    );
  const rules = (count: number) =>
    Array.from({ length: count }, (_, at) => `if (army.length === ${100 + at}) refuse(army);\n`).join('');

  test('are not enough by themselves, but are no fault beside other work', async () => {
    expect(await keysOf(rules(9) + ownCode('sara', 2))).toEqual(['padded.alike']);
    expect(await keysOf(rules(9) + ownCode('sara', 5))).toEqual([]);
  });

  test('are not those that go through a pixel’s colours', async () => {
    const colours = [1, 2, 3, 4].map((at) => `changed[to + ${at}] = data[from + ${at}];\n`).join('');
    expect(await keysOf(colours + ownCode('sara', 4))).toEqual([]);
  });
});

test('a short template is still starter code with lines put into it', async () => {
  const folder = 'tools/scaffold/templates/app-presenter';
  const starterPrints = printStarters([repositoryPath(folder)]);
  const adding = async (count: number) => {
    const index = kitFile(`${folder}/rules.js`).replace(
      '  return undefined',
      `${ownCode('omid', count).replace(/^(?=.)/gm, '  ')}$&`,
    );
    const app = submission('@omid/app', 'app', { 'index.js': index });
    return (await scoreFolder(classFolder(app), { starterPrints })).findings;
  };
  expect([await adding(3), await adding(8)]).toEqual([['no-original-file @omid/app'], []]);
});

describe('short work that earns points', () => {
  const PAGE = `${ENGINE}document.title = 'Duel';\n`;
  const STARTER = { 'starter/index.js': PAGE };
  const SAME = 'changed[i] = data[i]; // <b>';
  const app = (code: string) =>
    submission(
      '@omid/app',
      'app',
      {
        'index.js': `import './more.js';\n${PAGE}${'// Nothing.\n'.repeat(200)}${SAME}\n${code}`,
        'more.js': "import * as all from '@sara/part';\nconst mine = [all];\n\nstart(mine.pop());",
      },
      { dependencies: { '@sara/part': '1' } },
    );
  const CLASS = [
    STARTER,
    submission('@sara/part', 'game'),
    submission('@reza/part', 'game'),
    app(ownCode('omid')),
  ];
  const ruling = (action: string) => ({
    'rulings.yaml': `- { ${action}: small-work, package: "@omid/app", reason: Read }`,
  });

  test('is no finding, and the teacher is shown its own lines and how it uses each package', async () => {
    const { scores, findings, json } = await score(...CLASS);
    expect([findings, json.small]).toEqual([[], ['@sara/part', '@omid/app']]);
    expect(toTable(scores)).toContain('Work to read\n  @sara/part, @omid/app');
    const matter = mattersOf(scores).find((one) => one.package === '@omid/app');
    expect(matter?.state).toBe('small');
    const shown = showEvidence(scores, matter?.key ?? '');
    for (const html of [shown, toHtml(scores)]) {
      expect(html).toContain(SAME.replace('<', '&lt;').slice(0, -1));
      expect(html).toMatch(/uses .?@sara\/part.*data-line="4">start\(mine\.pop/s);
      expect(html).not.toMatch(/Nothing\.|get_status/);
    }
  });

  test('is shown however often its lines are repeated under other names, and longer work is not', async () => {
    const smallWith = async (code: string) => (await score(...CLASS, app(code))).json.small;
    expect(await smallWith(ownCode('omid', 300))).toContain('@omid/app');
    const longer = ownWords('omid', 25).map(
      (word, at) => `if (time < 0${' && a > 9'.repeat(at)}) ${word}();`,
    );
    expect(await smallWith(longer.join('\n'))).toContain('@omid/app');
    const varied = '+ - * / % < > & | ^'
      .split(' ')
      .flatMap((sign) => [`draw(a ${sign} b);`, `draw([a] ${sign} b);`]);
    expect(await smallWith(varied.join('\n'))).toEqual(['@sara/part']);
  });

  test('is shown with the lines that it only may have copied', async () => {
    const twins = ['@sara/part', '@reza/part'].map((name) =>
      submission(name, 'game', { 'index.js': ENGINE }),
    );
    const user = submission('@omid/app', 'app', {}, { dependencies });
    const { scores } = await score(...twins, user);
    const shown = mattersOf(scores).filter((one) => one.state === 'small' && one.package !== '@omid/app');
    expect(shown.length).toBeGreaterThan(0);
    for (const { key } of shown) expect(showEvidence(scores, key)).toContain('get_status');
  });

  test('is held if the teacher says so, at no cost to those whose work it uses', async () => {
    const [held, fine] = [await score(...CLASS, ruling('confirm')), await score(...CLASS, ruling('dismiss'))];
    expect([held.totals, held.findings]).toEqual([{ sara: 2 }, ['small-work @omid/app']]);
    expect([fine.totals, fine.json.small]).toEqual([{ sara: 2, omid: 1.5 }, ['@sara/part']]);
  });
});
