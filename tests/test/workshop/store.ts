/** Waits until the class server has all of a page's changes. It works in any language. */
export const saved = (page) => page.locator('.save-status[data-saved="true"]').waitFor();
