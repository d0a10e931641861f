import { fileURLToPath } from 'node:url';
import { fromTarball, openPackage } from '@manyhands/art-import';
import { serveSource } from '@manyhands/testing';

export const serveStudio = () => serveSource(fileURLToPath(new URL('site', import.meta.url)));

/** Drops files on an element, as from a file manager, and waits until they are read and saved. */
export async function drop(page, selector, files) {
  const list = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  await page.locator(selector).evaluate((element, list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of list)
      dataTransfer.items.add(new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name));
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, list);
  await settled(page);
}

export const settled = (page) => page.locator('main[data-busy=false]').waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const tile = (slot) => `[data-slot="${slot}"]`;

/** No pack of the kit has this colour. */
export const MAGENTA = [255, 0, 255, 255];

/** The share of the largest canvas in an element that has one colour. */
export const shareOf = (locator, colour) =>
  locator.locator('canvas').evaluateAll((canvases, colour) => {
    const [canvas] = canvases.sort((a, b) => b.width * b.height - a.width * a.height);
    if (!canvas?.width) return 0;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const [wanted] = new Uint32Array(Uint8Array.from(colour).buffer);
    return (new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length * 4) / data.length;
  }, colour);

export async function download(page) {
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return {
    name: saved.suggestedFilename(),
    bytes: Buffer.concat(await (await saved.createReadStream()).toArray()),
  };
}

/** Downloads the open pack, and reads it. */
export async function downloaded(page) {
  const file = await download(page);
  const { name, version, drafts } = await openPackage(await fromTarball(file), file.name);
  return { file, name, version, ...drafts[0] };
}

/** For less motion the match starts paused, which spares a slow machine. It still shows every change. */
export async function openStudio(page, url) {
  page.setDefaultTimeout(100_000);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
  await settled(page);
}
