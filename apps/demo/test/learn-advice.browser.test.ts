import { describeInBrowser, violations } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { takeGitSteps } from '../../../tools/git-workbench/test/drive.ts';
import { lessonOf, results, useLearning, write } from './learn.ts';

const { solution } = (await lessonOf('engine', 'package')).exercise;
const READERS = [
  {
    locale: 'en',
    hasTouch: false,
    python: 'is Python',
    place: 'Count from the first castle',
    digits: 'only English digits',
  },
  { locale: 'fa', hasTouch: true, python: 'مال پایتون است', place: 'قلعهٔ', digits: 'رقم‌های انگلیسی' },
  { locale: 'he', hasTouch: true, python: 'כך כותבים בפייתון', place: 'הטירה', digits: 'המקלדת האנגלית' },
];

describeInBrowser('what a learner is told', () => {
  const { open } = useLearning();
  const viewport = { width: 1366, height: 640 };

  async function check(page, hasTouch) {
    await page.locator('.actions > button').first()[hasTouch ? 'tap' : 'click']();
    await page.locator('.results.tried[aria-busy=false]').waitFor({ timeout: 120_000 });
    return (await results(page)).replace(/\s+/g, ' ');
  }

  test.each(READERS)(
    'advice comes with the error and its line, in $locale',
    async ({ locale, hasTouch, python }) => {
      const page = await open('#rest-args/rest', { locale, hasTouch, viewport });
      await write(page, '// Mine\nexport function totalPower(*powers) {}');
      expect(await check(page, hasTouch)).toMatch(new RegExp(`${python}.*SyntaxError.*army.js.*2`));
      await write(page, 'export function totalPower(powers) {\n  for (const power of powers);\n}');
      expect(await check(page, hasTouch)).toMatch(
        /\.\.\.powers.*TypeError: value is not iterable.*army.js.*2/,
      );
    },
  );

  test.each(READERS)(
    'the engine track ends with the checker, and Download is in view, in $locale',
    async ({ locale, hasTouch, place }) => {
      const page = await open('#engine/package', { locale, hasTouch, viewport });
      await write(page, solution['engine.js']);
      await write(page, solution['fight.js'].replace("died', a.", "died', b."), 'fight.js');
      expect(await check(page, hasTouch)).toMatch(
        new RegExp(`manyhands check.*${place}.*add_event\\(callback1`),
      );
      expect([await page.locator('.download').count(), await violations(page)]).toEqual([0, []]);

      await write(page, solution['fight.js']);
      await check(page, hasTouch);
      const isInView = () =>
        page.locator('.download button').evaluate((button) => {
          const { left, right, top, bottom } = button.getBoundingClientRect();
          return [top + 1, bottom - 1].every(
            (y) => document.elementFromPoint((left + right) / 2, y) === button,
          );
        });
      expect(await isInView()).toBe(true);
      await page.reload();
      expect(await isInView()).toBe(true);
    },
    300_000,
  );

  test('the sandbox says what it lacks, and an endless recursion keeps its line in a worker that has run for long', async () => {
    const page = await open('#engine/package');
    await write(page, solution['engine.js']);
    expect(await check(page, false)).toContain('Well done');
    await write(page, "const sum = (n) => n && n + sum(n - 1);\nsum(600);\nfetch('/');");
    expect(await check(page, false)).toMatch(/lacks fetch on purpose.*engine.js, line 3/);
    for (const call of ['this.march()', 'new Rider().march()', '[1].map(() => this.march())']) {
      await write(page, `class Rider {\n  march() {\n    ${call};\n  }\n}\nnew Rider().march();`);
      expect(await check(page, false)).toMatch(/less room for calls than Node.*engine.js, line [23]/);
    }
  }, 300_000);

  test('a method that calls itself gets the lesson’s own words, and its line', async () => {
    const page = await open('#oop/override');
    const { solution } = (await lessonOf('oop', 'override')).exercise;
    await write(page, solution['rider.js'].replace('super.march', 'this.march'));
    expect(await check(page, false)).toMatch(/calls itself for ever.*rider.js, line [89]/);
  });

  test.each([
    ['rest-args/spread', 'scout.js', '0, ...powers', '0, ...powers.slice(1)', /Not yet.*scout\(\[7, 1\]\)/],
    [
      'rest-args/kwargs',
      'mode.js',
      '...changes } }',
      '...changes, health: changes.health || 20 } }',
      /Not yet/,
    ],
    ['engine/fight', 'fight.js', '>= FIELD', '=== FIELD', /Not yet.*2\.125/],
    ['callbacks/add-event', 'events.js', ') return;', ') pass;', /Not yet pass is Python/],
  ])('in %s, a near miss in %s is refused for what it is', async (id, file, from, to, told) => {
    const page = await open(`#${id}`);
    await write(page, (await lessonOf(...id.split('/'))).exercise.solution[file].replace(from, to));
    expect(await check(page, false)).toMatch(told);
  });

  test.each(READERS)(
    'Persian digits in a git lesson are named as the cause, in $locale',
    async ({ locale, hasTouch, digits }) => {
      const page = await open('#git/commit', { locale, hasTouch, viewport });
      await takeGitSteps(page, [{ edit: 'castle.js', from: '10', to: '۲۰' }, { commit: 'More health' }]);
      expect(await page.locator('.mistake').allInnerTexts()).toEqual([
        expect.stringMatching(new RegExp(`۲۰.*${digits}.*20`)),
      ]);
    },
  );

  test.each([
    [
      'const archer = { cost: 7, power: 6 };',
      "line 3. SyntaxError: Identifier 'archer' has already been declared",
    ],
    ['HEAD', 'line 2. ReferenceError: HEAD is not defined'],
  ])('a conflict that is resolved with %j left in does not pass', async (left, error) => {
    const page = await open('#git/conflict');
    const text = `const soldier = { cost: 3, power: 2 };\n${left}\nconst archer = { cost: 7, power: 6 };\n`;
    await takeGitSteps(page, [{ merge: 'stronger' }, { write: 'soldiers.js', text }, { commit: 'Merge' }]);
    expect(await page.locator('.mistake').allInnerTexts()).toEqual([expect.stringContaining(error)]);
    expect(await page.locator('.goals .met').count()).toBe(1);
  });
});
