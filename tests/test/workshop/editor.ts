// What a student does in the editor and the file list. The steps work in any language.

export const rowOf = (page, path) => page.locator(`[role=treeitem][title="${path}"]`);
export const codeOf = (page, path) => page.locator(`.cm-content[data-file="${path}"]`);

/** Opens a text file from the list, with the caret in it. A classmate's path starts with `node_modules/`. */
export async function openFile(page, path) {
  const parts = path.split('/');
  for (let length = parts[0] === 'node_modules' ? 3 : 1; length < parts.length; length++) {
    const folder = rowOf(page, parts.slice(0, length).join('/'));
    if ((await folder.getAttribute('aria-expanded')) === 'false') await folder.click();
  }
  await rowOf(page, path).click();
  await codeOf(page, path).and(page.locator(':focus')).waitFor();
}

/** The whole text in the editor, of which the page holds only the lines in sight. */
export const shownText = (page) =>
  page.locator('.cm-content[data-file]').evaluate((element) => element.cmTile.view.state.doc.toString());

export async function readFile(page, path) {
  await openFile(page, path);
  return shownText(page);
}

/** Makes an empty file, and leaves the caret in it. */
export async function newFile(page, path) {
  await page.locator('.files-bar button').first().click();
  await page.getByRole('dialog').getByRole('textbox').fill(path);
  await page.keyboard.press('Enter');
  await codeOf(page, path).and(page.locator(':focus')).waitFor();
}

/** Puts `text` in place of all that a file has. The file is made if the list does not show it. */
export async function writeFile(page, path, text) {
  await page.getByRole('tree').first().waitFor();
  const isThere = path.startsWith('node_modules/') || (await rowOf(page, path).count()) > 0;
  await (isThere ? openFile : newFile)(page, path);
  await page.keyboard.press('ControlOrMeta+a');
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
}

/** Selects the first `old` in a file, and types `text` over it. */
export async function replaceInFile(page, path, old, text) {
  const anchor = (await readFile(page, path)).indexOf(old);
  if (anchor < 0) throw new Error(`${path} does not have ${old}`);
  await codeOf(page, path).evaluate(
    (element, selection) => element.cmTile.view.dispatch({ selection, scrollIntoView: true }),
    { anchor, head: anchor + old.length },
  );
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
}

export async function appendToFile(page, path, text) {
  await openFile(page, path);
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

/** Uploads files, given by name, into the folder of the chosen row. */
export const uploadFiles = (page, files) =>
  page
    .locator('.files-bar [type=file]')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );

/** Waits until every file has been read since the last change, and gives the rows that are marked with errors. */
export async function filesWithErrors(page) {
  await page.locator('[data-checked=true]').waitFor();
  return page
    .locator('[role=treeitem]:has(.files-errors)')
    .evaluateAll((rows) => rows.map((row) => row.title));
}
