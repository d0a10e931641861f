/** The frame of the Run panel that is seen. */
export const previewOf = (page) => page.frameLocator('iframe.run-shown');

export const consoleOf = (page) => page.getByRole('log');

/** The line of the console that has this text. */
export const lineWith = (page, hasText) => consoleOf(page).locator('.run-line').filter({ hasText });

/** What the Run panel says in place of the preview, or over it. */
export const noteOf = (page) => page.locator('.run-note');

/** An app that is this one script. */
export const appOf = (main) => ({
  'package.json':
    '{ "name": "@sara/app", "version": "1.0.0", "type": "module", "manyhands": { "kind": "app" } }',
  'main.js': main,
});
