import { parse } from 'yaml';

const control = (page, name) => page.locator(`[data-git="${name}"]`);
const withValue = (page, attribute, value) => page.locator(`[${attribute}=${JSON.stringify(String(value))}]`);

async function answer(page, name, text) {
  const field = control(page, `${name}-form`).locator('[name="answer"]');
  if (!(await field.count())) await control(page, name).click();
  await (name === 'merge' ? field.selectOption(text) : field.fill(text));
  await control(page, `${name}-form`).locator('[type="submit"]').click();
}

async function press(page, step) {
  if (typeof step === 'string') return control(page, step).click();
  const kinds = ['write', 'edit', 'create', 'delete', 'discard', 'resolve', 'commit', 'branch', 'switch'];
  const kind = [...kinds, 'merge', 'visit', 'revert'].find((key) => key in step);
  const value = String(step[kind]);
  const tab = withValue(page, 'data-file', value);
  const text = control(page, 'text');

  if (kind === 'write' && !(await tab.count())) await answer(page, 'create', value);
  if (['write', 'edit', 'delete', 'resolve'].includes(kind)) await tab.click();
  if (kind === 'write') return text.fill(step.text);
  if (kind === 'edit') return text.fill((await text.inputValue()).replace(step.from, () => step.to));
  if (kind === 'delete') return control(page, 'delete').click();
  if (kind === 'resolve') return control(page, `keep-${step.keep}`).click();
  if (kind === 'discard') return withValue(page, 'data-discard', value).click();
  if (kind === 'switch') return control(page, 'switch').selectOption(value);
  if (kind === 'commit') {
    for (const box of step.only ? await page.locator('[data-tick]').all() : []) {
      await box.setChecked([step.only].flat().includes(await box.getAttribute('data-tick')));
    }
    await control(page, 'message').fill(value);
    return control(page, 'commit').click();
  }
  if (kind !== 'visit' && kind !== 'revert') return answer(page, kind, value);
  const commit = withValue(control(page, 'history'), 'data-commit', value).last();
  if ((await commit.getAttribute('aria-pressed')) !== 'true') await commit.click();
  return control(page, kind).click();
}

/** Takes a scenario's steps with the page's own buttons, in any language. */
export async function takeGitSteps(page, steps) {
  const idle = page.locator('[data-git="bench"][data-busy="false"]');
  await idle.waitFor();
  for (const step of steps) {
    await press(page, step);
    await idle.waitFor();
  }
}

/** Solves the git lesson that is open in a Playwright page, given the text of its `scenario.yaml`. */
export async function solveGitLesson(page, scenario) {
  await takeGitSteps(page, parse(scenario).solution);
  await page.locator('[data-git="bench"][data-passed="true"]').waitFor();
}
