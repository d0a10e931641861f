import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkPackage, formatReport, prepareChecks } from '@manyhands/checker';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { manyhands } from '../../apps/cli/test/run.ts';
import { writeClass } from '../../tools/course/test/support/class-folder.ts';
import { OLD_ENGINE, STEPS, solve } from '../../tools/scaffold/test/solutions/index.ts';
import { edit, read, write } from '../../tools/scaffold/test/support.ts';
import { atStep, STAGES, skeleton } from './skeletons.ts';

const npmTest = (cwd: string) =>
  new Promise<{ passes: boolean; said: string }>((done) => {
    const [, ...args] = JSON.parse(read(cwd, 'package.json')).scripts.test.split(' ');
    execFile(process.execPath, args, { cwd }, (error, stdout, stderr) =>
      done({ passes: !error, said: stdout + stderr }),
    );
  });

/** How many steps a package needs to pass the check. The rest make it better. */
const NEEDED = { engine: 7, renderer: 5, bot: 1, 'game-bot': 1 };
const TEMPLATES = Object.keys(STEPS);
const OTHER_WAYS = [
  ...TEMPLATES.map((template) => [template, `${template}-other`]),
  ['engine', 'engine-plain'],
];

test.each(STAGES)(
  'with $done steps of the $template done, the tests and the checker name the next',
  async ({ template, done, steps }) => {
    const folder = await atStep(template, done);
    const [{ passes, said }, report] = await Promise.all([npmTest(folder), checkPackage(folder)]);
    const titles = [...read(folder, 'README.md').matchAll(/^\d\. \*\*(.+?)\.\*\*/gm)].map(
      ([, title]) => title,
    );
    const next = done < steps ? [`Step ${done + 1} of ${steps}: ${titles[done]}`] : [];
    const printed = formatReport(report);
    expect(titles).toHaveLength(steps);
    expect([passes, said.match(/(?<=^→ ).*/gm) ?? []], said).toEqual([done === steps, next]);
    expect(said.match(/^✓/gm) ?? []).toHaveLength(done);
    expect([report.ok, printed.match(/^Step .*/gm) ?? []], printed).toEqual([done >= NEEDED[template], next]);
    // One thing is told, and no stack.
    expect(printed.match(/^ +(→|\d+\.) /gm) ?? []).toHaveLength(next.length);
    expect(said).not.toMatch(/node:|\bat .*:\d|Warning/);
  },
);

test.each(OTHER_WAYS)('the %s passes too when it is written as %s is', async (template, name) => {
  const folder = solve(await skeleton(template), name);
  const [{ passes, said }, { ok, next }] = await Promise.all([npmTest(folder), checkPackage(folder)]);
  expect([passes, ok, next], said).toEqual([true, true, undefined]);
});

const MEETING = 'left.distance + right.distance < numbers.distance';
const EARNED = 'Math.floor(seconds) * numbers.income';

test.each([
  ['engine', 1, 1, '!castle ||', 'castle !== first ||'],
  ['engine', 1, 1, '!castle ||', "!castle || soldier_id !== '3' ||"],
  ['engine', 2, 2, '...numbers.soldiers[soldier_id]', 'power: numbers.soldiers[soldier_id].power'],
  ['engine', 2, 2, '[...first.soldiers, ...second.soldiers]', 'first.soldiers'],
  ['engine', 2, 2, 'one.speed * TICK', 'one.speed'],
  ['engine', 3, 3, 'strike(second, first);', ''],
  ['engine', 3, 3, 'target.health -= one.power', 'target.health -= 1'],
  ['engine', 3, 3, 'target.health -= one.power', 'home.health -= one.power'],
  ['engine', 4, 4, MEETING, 'left.distance !== right.distance'],
  ['engine', 4, 4, MEETING, 'left.distance < 2.5 || right.distance < 2.5'],
  ['engine', 4, 4, 'right.power >= left.power', 'right.power > left.power'],
  ['engine', 5, 5, EARNED, `(castle === first ? ${EARNED} : 0)`],
  ['engine', 5, 5, EARNED, `${EARNED} / 2`],
  ['engine', 5, 5, '< castle.spent', '> castle.spent'],
  ['engine', 5, 5, '< castle.spent', '<= castle.spent'],
  ['engine', 5, 5, 'castle.spent += recruit.cost', 'first.spent += recruit.cost'],
  ['engine', 6, 6, 'if (isOver()) return;', ''],
  ['engine', 7, 7, 'export function add_event', 'function add_event'],
  ['renderer', 1, 1, 'scene.banner || scene.status', 'scene.status'],
])(
  'the %s with %i steps done is sent to step %i by both, if `%s` is `%s`',
  async (template, done, step, right, wrong) => {
    const folder = await atStep(template, done);
    edit(folder, 'index.js', right, wrong);
    const [{ said }, report] = await Promise.all([npmTest(folder), checkPackage(folder)]);
    const both = [Number(/^→ Step (\d)/m.exec(said)?.[1]), report.next?.step];
    expect(both, said + formatReport(report)).toEqual([step, step]);
  },
);

test('the checker names the step in the student’s language', async () => {
  const report = await checkPackage(await atStep('engine', 1));
  expect(report.next).toEqual({ step: 2, steps: 7, name: 'walk', code: 'never-move' });
  expect(formatReport(report, { language: 'fa' })).toContain('سربازها را راه بینداز');
  expect(formatReport(report, { language: 'he' })).toContain('גרמו לחיילים ללכת');
});

describe('the engine’s tests', () => {
  test.each([
    ['fox', /All the steps are done.*\nRun "manyhands check" now\. It knows your class's contract/],
    ['heron', /✓ Step 6.*\n→ Step 7.*\s+There is no function add_event/],
  ])('follow the sample class’s @%s/engine to its end', async (id, end) => {
    const folder = await skeleton('engine');
    write(folder, 'index.js', read(repositoryPath(`examples/class/submissions/${id}-engine/index.js`)));
    expect((await npmTest(folder)).said).toMatch(end);
  });

  test.each(['log', 'error'])('show only the start of what console.%s prints in a timer', async (name) => {
    const folder = await atStep('engine', 7);
    edit(folder, 'index.js', 'seconds += TICK;', `seconds += TICK; console.${name}('tick');`);
    const { passes, said } = await npmTest(folder);
    expect([passes, said.match(/^tick$/gm).length]).toEqual([true, 20]);
    expect(said).toMatch(/Your code printed \d{4,} lines/);
  });

  test('call an undefined power by its name, and so does the checker', async () => {
    const folder = await atStep('engine', 1);
    edit(folder, 'index.js', 'soldier.power', 'soldier.strength');
    const [{ said }, { problems }] = await Promise.all([npmTest(folder), checkPackage(folder)]);
    for (const words of [said, problems[0].message]) expect(words).toMatch(/\[undefined,\s*0]/);
  });

  test('start afresh an engine that keeps its state in another file', async () => {
    const folder = await atStep('engine', 7);
    write(folder, 'rules.js', read(folder, 'index.js'));
    write(folder, 'index.js', "export * from './rules.js';");
    expect(await npmTest(folder)).toMatchObject({ passes: true });
  });

  test.each([
    ['return missing;', /ReferenceError: missing is not defined\. Look at line 35 of index\.js/],
    ['return (;', /SyntaxError.*Run "manyhands check" to find the line/],
  ])('tell of the error in "%s", and so does the checker, before any step', async (code, words) => {
    const folder = await skeleton('engine');
    edit(folder, 'index.js', 'return false;', code);
    const [{ said }, { next, problems }] = await Promise.all([npmTest(folder), checkPackage(folder)]);
    expect(said.replace(/\s+/g, ' ')).toMatch(words);
    expect([next, problems[0].line]).toEqual([undefined, 35]);
  });

  test('report a student’s own test once the steps are done', async () => {
    const folder = await atStep('engine', 7);
    write(
      folder,
      'test/own.test.js',
      "import assert from 'node:assert'; import { test } from 'node:test'; test('mine', () => assert.ok(false, 'Not so.'));",
    );
    expect(await npmTest(folder)).toEqual({
      passes: false,
      said: expect.stringMatching(/→ mine\s+Not so\./),
    });
  });
});

const soldiers = {
  "king's guard": { cost: 7, power: 6, speed: 0.5 },
  scout: { cost: 2, power: 1, speed: 2 },
  archer: { cost: 4, power: 3 },
};
const contract = {
  options: { duel: { health: 25, distance: 8, income: 2, soldiers } },
  require: ['get_coins', 'surrender'],
};

describe('under a class’s contract', () => {
  test('a new engine has its numbers and its functions', async () => {
    const folder = await skeleton('engine', { contract });
    const numbers = JSON.parse(read(folder, 'numbers.json'));
    const engine = await import(join(folder, 'index.js'));
    expect(numbers).toMatchObject(contract.options.duel);
    expect(Object.keys(numbers.soldiers)).toHaveLength(3);
    expect([engine.get_status()['first castle health'], engine.get_coins(), engine.surrender()]).toEqual([
      25,
      undefined,
      undefined,
    ]);
    expect(read(folder, 'README.md')).toContain('teach("first", "scout")');
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'the tests and the checker follow its numbers, with %i steps done',
    async (done) => {
      const folder = solve(await skeleton('engine', { contract }), 'engine', done);
      const contracts = [{ ...contract, title: 'Sample', require: [] }];
      const [{ said }, report] = await Promise.all([npmTest(folder), checkPackage(folder, { contracts })]);
      expect(said.match(/^✓/gm) ?? [], said).toHaveLength(done);
      expect([report.ok, report.next?.step], formatReport(report)).toEqual(
        done < 7 ? [false, done + 1] : [true, undefined],
      );
    },
  );

  test('the step comes before the teacher’s functions and failing tests', async () => {
    const { checks } = await prepareChecks(
      {
        'checks/game.test.js': `import assert from 'node:assert'; import { test } from 'node:test';
          import * as engine from 'submission';
          test('it trains', () => assert.ok(engine.teach('first', '3')));
          test('it has coins', () => engine.get_coins('first'));`,
      },
      { kinds: ['game'] },
    );
    const contracts = [{ options: {}, require: ['get_coins'], title: 'Sample' }];
    const report = await checkPackage(await skeleton('engine'), { checks, contracts });
    expect(report.problems[0].code).toBe('never-trains');
    expect(formatReport(report)).toMatch(
      /^Step 1 of 7.*✗ it trains.* 1\. .*get_coins.* 2\. “it trains”.* 3\. /ms,
    );
  });

  test('the checker leads from the first step, and comes to get_coins last', async () => {
    const folder = await skeleton('engine', { contract });
    const check = () => checkPackage(folder, { contracts: [{ ...contract, title: 'Sample' }] });
    expect((await check()).next).toMatchObject({ step: 1 });
    const [required] = /\/\/ Your teacher[\s\S]*/.exec(read(folder, 'index.js'));
    write(folder, 'index.js', read(solve(folder, 'engine'), 'index.js') + required);
    expect((await check()).problems.map(({ code }) => code)).toEqual(['wrong-coins']);
  });
});

describe('scoring', () => {
  /** Each student has one package, which `work` makes of a skeleton. */
  async function score(works: [template: string, work: (folder: string) => unknown, settings?: object][]) {
    const ids = works.map((_, index) => `s${index}`);
    const root = writeClass(ids);
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [index, [template, work, settings]] of works.entries()) {
      const folder = join(root, 'submissions', ids[index]);
      work(await skeleton(template, { name: `@${ids[index]}/${template}`, ...settings }, folder));
      rmSync(join(folder, 'node_modules'), { recursive: true, force: true });
    }
    const { findings, uses } = JSON.parse(manyhands('score', root, '--json').stdout);
    expect(uses).toEqual([]);
    return { ids, findings: findings.map((one) => `${one.rule} ${one.package}`).sort() };
  }
  const untouched = () => {};

  test('two who follow the same steps in their own ways have original work, and no copy', async () => {
    const { findings } = await score(
      [...TEMPLATES.map((template) => [template, template]), ...OTHER_WAYS].map(([template, name]) => [
        template,
        (folder) => solve(folder, name),
        { contract },
      ]),
    );
    expect(findings).toEqual([]);
  });

  test('an untouched skeleton earns nothing, whatever the contract, and nor does a finished template of old', async () => {
    const old = (name: string) => read(repositoryPath(`apps/cli/earlier-starters/${name}.js`));
    const many = { ...contract, require: [...'abcde'].map((letter) => `get_${letter}`) };
    const works = [
      ...TEMPLATES.map((template) => [template, untouched]),
      ['engine', untouched, { contract }],
      ['engine', untouched, { contract }],
      ['engine', untouched, { contract: many }],
      [
        'engine',
        (folder) =>
          edit(
            folder,
            'numbers.json',
            '"soldiers": {',
            '"soldiers": { "5": { "cost": 5, "power": 4, "speed": 2 },',
          ),
      ],
      ['engine', (folder) => write(folder, 'index.js', OLD_ENGINE.replace('power: 9', 'power: 8'))],
      [
        'engine',
        (folder) =>
          write(
            folder,
            'index.js',
            `${OLD_ENGINE.replaceAll('health: 20', 'health: 25')}\nexport function get_coins(team) {\nconst castle = castles.get(team);\nreturn castle.coins;\n}\n`,
          ),
      ],
      ['bot', (folder) => write(folder, 'index.js', old('bot-index-0fced3a').replace('=== 2', '=== 9'))],
    ];
    const { ids, findings } = await score(works);
    expect(findings).toEqual(ids.map((id, index) => `no-original-file @${id}/${works[index][0]}`).sort());
  });
});
