import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { findChromium, launchChromium } from './chromium.ts';
import { launchFirefox } from './firefox.ts';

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
    browser = await (process.env.MODE === 'firefox' ? launchFirefox() : launchChromium());
  });
  afterAll(() => browser?.close());

  return async (options) => {
    const context = await browser.newContext({ locale: 'en', ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
      (route) => {
        faults.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  };
}
