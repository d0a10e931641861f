// What a student does in the Git panel, in any language. Each step waits until the panel has finished it.
export const control = (page, name) => page.locator(`[data-git="${name}"]`);

const settled = (page) => page.locator('.git-panel[data-busy="false"]').waitFor();

export async function showGit(page) {
  await page.locator('#tab-git').click();
  await settled(page);
}

/** Presses a button of the panel, and gives what the panel then says. */
export async function pressGit(page, name, within = page) {
  await showGit(page);
  await control(within, name).click();
  await settled(page);
  return control(page, 'notice').innerText();
}

export async function commit(page, message) {
  await showGit(page);
  await control(page, 'message').fill(message);
  return pressGit(page, 'commit');
}

export const push = (page) => pressGit(page, 'push');
export const pull = (page) => pressGit(page, 'pull');

/** `side` is `current`, `incoming` or `both`. */
export const keep = (page, file, side) =>
  pressGit(page, `keep-${side}`, page.locator(`[data-conflict="${file}"]`));

/** Presses one of the open question's answers. */
export async function answer(page, words) {
  await page.getByRole('dialog').getByRole('button', { name: words, exact: true }).click();
  await settled(page);
}

/** Opens a partner's project from the first page. */
export async function openShared(page, name) {
  await page.locator('.git-starts button', { hasText: name }).click();
  await page.locator('.bench').waitFor();
}
