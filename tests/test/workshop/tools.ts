import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const workshop = fileURLToPath(new URL('../../../tools/workshop/', import.meta.url));
const { build } = createRequire(workshop)('esbuild');

const DRIVER = `
  import { toolsOn } from './src/tools/tools.ts';
  const plain = (_, value) =>
    value instanceof Map ? Object.fromEntries(value)
    : value instanceof Uint8Array ? { base64: btoa(Array.from(value, (code) => String.fromCharCode(code)).join('')) }
    : value;
  const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  window.runJob = async ([files, ...rest]) =>
    JSON.stringify(await toolsOn(new Map(files.map(([path, text]) => [path, bytesOf(text)]))).run(...rest), plain);`;

/** Gives a function that runs a job on some files, in the page's browser and with the built parts. Maps come as objects. */
export async function toolsIn(page) {
  const stdin = { contents: DRIVER, resolveDir: workshop };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, logLevel: 'error' });
  await page.addScriptTag({ content: outputFiles[0].text });
  return async (files, ...rest) => {
    const given = Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]);
    const text = await page.evaluate((all) => window.runJob(all), [given, ...rest]);
    return JSON.parse(text, (_, value) =>
      value?.base64 === undefined ? value : Buffer.from(value.base64, 'base64'),
    );
  };
}

/** Presses a button of the open Check panel, and waits until its work is done. */
export async function pressInCheck(page, name) {
  const idle = page.locator('.check-outcome[aria-busy=false]');
  await idle.waitFor({ state: 'attached' });
  await page.locator('.panel-check').getByRole('button', { name, exact: true }).click();
  await page.locator('.check-outcome[aria-busy=true]').waitFor({ state: 'attached' });
  await idle.waitFor({ state: 'attached' });
}
