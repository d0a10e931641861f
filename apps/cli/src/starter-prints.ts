import { readFileSync } from 'node:fs';

/** What scoring must know of the kit's own files, which are nobody's work. The build writes it. */
export const starterPrints = (): string =>
  readFileSync(new URL('./starter-prints.json', import.meta.url), 'utf8');
