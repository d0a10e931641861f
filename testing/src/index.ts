// Every test file loads this anew, so a large library is imported only where it is used.
export { faultsOf, violations } from './accessibility.ts';
export { describeInBrowser, useBrowser } from './browser.ts';
export { findChromium, launchChromium } from './chromium.ts';
export { repositoryPath, sharedPath } from './paths.ts';
export { serveFolder, serveSource } from './serve.ts';
