import type { Browser, Page } from 'playwright-core';
import { slowOnly, TIMES_SLOWER } from './slow.ts';

const SPIN = `(() => {
  const start = performance.now();
  for (let at = 0, sum = 1; at < 4e7; at++) globalThis.sum = sum = Math.imul(sum, 31) + at | 0;
  return performance.now() - start;
})()`;
const IN_WORKER = `new Promise((resolve) => {
  const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(`postMessage(${SPIN})`)}])));
  worker.onmessage = ({ data }) => resolve(data);
})`;

async function spins(page: Page): Promise<number[]> {
  const places = [
    () => page.evaluate<number>(SPIN),
    () => page.evaluate<number>(IN_WORKER),
    async () => (await page.frames()[1]?.evaluate<number>(SPIN)) as number,
  ];
  const times = [];
  for (const spin of places) times.push(Math.min(await spin(), await spin(), await spin()));
  return times;
}

/** How many times slower one loop runs in each place, with Chromium's own throttling and with ours. */
export async function compareThrottling(browser: Browser, leader: number, address: string) {
  const page = await browser.newPage();
  const body = '<iframe sandbox="allow-scripts" srcdoc="A frame"></iframe>';
  await page.route(address, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.goto(address);
  const usual = await spins(page);
  async function ratios() {
    const [inPage, worker, frame] = (await spins(page)).map(
      (ms, at) => +(ms / (usual[at] as number)).toFixed(1),
    );
    return { page: inPage, worker, 'sandboxed frame': frame };
  }
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: TIMES_SLOWER });
  const chromiums = await ratios();
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  slowOnly(leader);
  const ours = await ratios();
  slowOnly();
  await page.close();
  return { 'Chromium’s throttling': chromiums, 'stopping the processes': ours };
}
