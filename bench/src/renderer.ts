// The canvas renderer's size, and its CPU time for a frame beside a plain canvas that keeps no rasters.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { launchChromium } from '../../testing/src/chromium.ts';
import { serveSource } from '../../testing/src/serve.ts';

const WARM_UP_FRAMES = 120;
const FRAMES = 180;
const entry = import.meta.resolve('@manyhands/renderer-canvas');

const built = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, lib: { entry: fileURLToPath(entry), formats: ['iife'], name: 'renderer' } },
});
const [bundle] = [built].flat().flatMap((result) => ('output' in result ? result.output[0].code : []));
console.log(`Minified and gzipped: ${(gzipSync(bundle ?? '').length / 1000).toFixed(1)} kB`);

const site = await serveSource(fileURLToPath(new URL('../pages/renderer', import.meta.url)));
const browser = await launchChromium();
const system = await browser.newBrowserCDPSession();

async function cpuSeconds() {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

console.log(`CPU time of all Chromium ${browser.version()} for a frame of 40 sprites and 300 particles:`);
for (const deviceScaleFactor of [1, 2]) {
  let size: number[] = [];
  for (const name of ['ours', 'plain', 'empty']) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, deviceScaleFactor });
    await page.goto(site.url);
    await page.evaluate(`race.start('${name}', [${size}]); race.run(${WARM_UP_FRAMES})`);
    size = await page.evaluate('race.size()');
    const before = await cpuSeconds();
    await page.evaluate(`race.run(${FRAMES})`);
    const ms = (((await cpuSeconds()) - before) * 1000) / FRAMES;
    console.log(`  ${name.padEnd(5)}  ${size.join(' × ')} pixels  ${ms.toFixed(1)} ms`);
    await page.close();
  }
}
await browser.close();
await site.close();
