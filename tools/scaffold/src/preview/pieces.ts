import { runBundler } from '../site/bundle.ts';
import { readOwnPage } from '../site/own-page.ts';
import { appPage } from '../site/pages.tsx';
import { inlineFiles, kitFallback } from '../site/plugins.ts';
import { pageFile, STYLES } from '../site/scripts.ts';
import { previewStart } from './start.ts';

/** What a preview is made with. The workshop uses them to bundle the kit once, and a package at each change. */
export const previewPieces = {
  appPage,
  inlineFiles,
  kitFallback,
  pageFile,
  previewStart,
  readOwnPage,
  runBundler,
  styles: STYLES,
};
