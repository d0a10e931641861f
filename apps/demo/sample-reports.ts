import { fileURLToPath } from 'node:url';
import { scoreClass, toHtml } from '@manyhands/course';
import { LANGUAGES } from '@manyhands/languages';
import type { Plugin } from 'vite';

/** Scores the sample class, for class.html to show. */
export const sampleReports = (): Plugin => ({
  name: 'sample-reports',
  async generateBundle() {
    const scores = await scoreClass(fileURLToPath(new URL('../../examples/class', import.meta.url)));
    for (const language of LANGUAGES)
      this.emitFile({
        type: 'asset',
        fileName: `sample-class.${language}.html`,
        source: toHtml(scores, { language }),
      });
  },
});
