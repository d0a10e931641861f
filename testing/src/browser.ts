import type { Browser, BrowserContext, BrowserContextOptions, Page, Request } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from './chromium.ts';
import { launchFirefox } from './firefox.ts';

const isFirefox = process.env.MODE === 'firefox';
/** Every other name and address then fails inside the browser. A route would stop each request, and turn the cache off. */
const NO_OTHER_HOST = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

const isElsewhere = ({ protocol, hostname }: URL) => protocol.startsWith('http') && hostname !== '127.0.0.1';

/** Gives what was asked of other hosts, unless the page's own policy had forbidden it. */
async function watchOtherHosts(context: BrowserContext): Promise<() => string[]> {
  const asked = new Set<Request>();
  if (isFirefox) {
    await context.route(isElsewhere, (route) => {
      asked.add(route.request());
      return route.abort();
    });
  } else {
    context.on('request', (request) => isElsewhere(new URL(request.url())) && asked.add(request));
  }
  return () => [...asked].filter((one) => one.failure()?.errorText !== 'csp').map((one) => one.url());
}

/** A suite that is skipped where no browser is installed. In CI it runs, and fails, all the same. */
export function describeInBrowser(name: string, suite: () => void): void {
  describe.skipIf(!findChromium() && !process.env.CI)(name, suite);
}

/**
 * Starts one browser for the suite and gives a way to open pages in it.
 * A page closes with its test, which fails if the page threw or asked another host for anything.
 */
export function useBrowser(): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await (isFirefox ? launchFirefox() : launchChromium(NO_OTHER_HOST));
  });
  afterAll(() => browser?.close());

  return async (options) => {
    const context = await browser.newContext({ locale: 'en', ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    const strays = await watchOtherHosts(context);
    onTestFinished(async () => {
      await context.close();
      expect([...faults, ...strays().map((url) => `asked for ${url}`)]).toEqual([]);
    });
    return page;
  };
}
