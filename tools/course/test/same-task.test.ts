// Classmates who answer one task, from one starter.
import { readFileSync } from 'node:fs';
import { repositoryPath } from '@manyhands/testing';
import { describe, expect, test } from 'vitest';
import { submission } from './support/class-folder.ts';
import { rename, seeded } from './support/disguises.ts';
import { inOrder, onSara, score } from './support/score.ts';

const answer = (name) => readFileSync(new URL(`answers/${name}.js`, import.meta.url), 'utf8');
const starter = (path) => ({ 'starter/index.js': readFileSync(repositoryPath(path)) });
const BOOTH = {
  'course.yaml': `timeZone: UTC\nlevels:\n  - { id: parts, rank: 1, kinds: [filter] }\n  - { id: apps, rank: 2, kinds: [app] }`,
  ...starter('tools/course/courses/photo-booth/starter/filter/index.js'),
};
const SKELETON = starter('tools/scaffold/templates/engine/index.js');

/** Sara's package comes first, and an app uses Reza's. */
async function after(setup, kind, saras, rezas) {
  const { totals, findings } = await score(
    setup,
    submission('@sara/engine', kind, saras),
    submission('@reza/engine', kind, { 'index.js': rezas }),
    submission('@omid/app', 'app', {}, { dependencies: { '@reza/engine': '^1.0.0' } }),
    inOrder('@sara/engine', '@reza/engine', '@omid/app'),
  );
  return [totals.reza, findings.filter((finding) => finding.endsWith('@reza/engine')).sort()];
}
const DOUBTED = [2, ['possible-copy @reza/engine']];
const HELD = [undefined, ['no-original-file @reza/engine', 'same-level @reza/engine']];

describe('a short filter', () => {
  const grey = answer('filter-grey');

  test.each([
    ['that does a little more', answer('filter-ink')],
    ['that does the same under another title', grey.replace("'Grey'", "'Old film'")],
  ])('%s than an earlier one keeps its points', async (_, code) => {
    expect(await after(BOOTH, 'filter', { 'index.js': grey }, code)).toEqual(DOUBTED);
  });

  test('that is the teacher’s starter and one line is held', async () => {
    const code = `${BOOTH['starter/index.js']}`
      .replace('My filter', 'Black')
      .replace(/\/\/ Your.*/, 'changed.fill(0);');
    expect(await after(BOOTH, 'filter', {}, code)).toEqual([undefined, ['no-original-file @reza/engine']]);
  });

  test('cannot be claimed by handing in drafts of the obvious answers', async () => {
    expect(await after(BOOTH, 'filter', { 'drafts/a.js': grey }, answer('filter-ink'))).toEqual(DOUBTED);
  });

  test('of an app’s own does not make its use of a like one edited', async () => {
    const index =
      "import { apply } from '@sara/engine';\nimport * as ink from './ink.js';\nshow(apply, ink);\n";
    const { uses } = await score(
      BOOTH,
      submission('@sara/engine', 'filter', { 'index.js': grey }),
      submission('@omid/app', 'app', { 'index.js': index, 'ink.js': answer('filter-ink') }, onSara),
      inOrder('@sara/engine', '@omid/app'),
    );
    expect(uses).toEqual(['@omid/app @sara/engine unmodified']);
  });
});

describe('an engine from the skeleton', () => {
  const whole = answer('engine-whole');

  test('that took the first steps as an unfinished one did keeps its points', async () => {
    expect(await after(SKELETON, 'game', { 'index.js': answer('engine-begun') }, whole)).toEqual(DOUBTED);
  });

  test('that is a whole one with other names is held', async () => {
    expect(await after(SKELETON, 'game', { 'index.js': whole }, rename(whole, seeded(1)))).toEqual(HELD);
  });

  test('that has the kit’s engine play is pointed out, unless only a comment names that', async () => {
    const wrapper = `import { createClassicEngine } from '@manyhands/game-duel';\nconst game = createClassicEngine();\n${whole.replace('if (over) return false;', 'return game.teach(team_id, soldier_id);')}`;
    expect(await after(SKELETON, 'game', {}, wrapper)).toEqual([2, ['padded-work @reza/engine']]);
    const honest = `import { classOptions } from '@manyhands/game-duel';\n// Like createClassicEngine.\n${whole.replaceAll('numbers.income', 'classOptions().income')}`;
    expect(await after(SKELETON, 'game', {}, honest)).toEqual([2, []]);
  });
});

test('a starter that speaks of exports does not make the code beside it look compiled', async () => {
  const given = starter('tools/course/courses/photo-booth/starter/app/main.js');
  const own = `let best = 0;
const counter = add(booth, 'p', { textContent: best });
const clear = add(booth, 'button', { textContent: counter.textContent });
new MutationObserver(() => {
  const count = strip.children.length;
  if (count > best) best = count;
  counter.textContent = count + best;
  clear.disabled = count === 0;
  if (count > 5) strip.firstChild.remove();
}).observe(strip, { childList: true });
clear.onclick = () => strip.replaceChildren();
`;
  const app = submission('@omid/app', 'app', { 'index.js': given['starter/index.js'] + own });
  expect((await score(given, app)).findings).toEqual([]);
});
