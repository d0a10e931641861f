// What a student does on the first screen and in the Publish panel, in English.
import { showPanel } from './workshop.ts';

/** `start` is a template, or `own-KIND` for the teacher's. */
export async function startProject(page, start, name, choices = {}) {
  await page.locator(`[data-start="${start}"]`).click();
  const dialog = page.getByRole('dialog');
  if (name) await dialog.getByLabel('Its name').fill(name);
  for (const [field, value] of Object.entries(choices))
    await dialog.locator(`[name=${field}]`).selectOption(value);
  await dialog.getByRole('button', { name: 'Start', exact: true }).dblclick();
  await page.locator('.bench').waitFor();
}

export const publishPanel = (page) => page.locator('.panel-publish');

/** Gives what the panel says once the points are foreseen. */
export async function foresee(page) {
  await showPanel(page, 'Run');
  await showPanel(page, 'Publish');
  const panel = publishPanel(page);
  const isReady = page.locator('.publish-body:not([inert])', { hasNotText: 'Working out the points' });
  await isReady.or(panel.getByRole('alert')).waitFor({ timeout: 240_000 });
  return (await panel.innerText()).replace(/[\u2068\u2069]/g, '');
}

export async function send(page, label = 'Publish now') {
  await publishPanel(page).getByRole('button', { name: label, exact: true }).dblclick();
  await publishPanel(page).getByRole('heading', { name: 'Published' }).waitFor();
}

export async function publish(page) {
  const said = await foresee(page);
  if (!said.includes('Publish now')) throw new Error(said);
  await send(page);
}
