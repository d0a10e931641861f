import { defineConfig } from 'tsup';
import { buildSite } from './build/site.ts';

/** `PARTS=page,tools npx tsup` builds only those parts again. */
const only = process.env.PARTS?.split(',');

export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  dts: !only,
  clean: !only,
  onSuccess: () => buildSite(only),
});
