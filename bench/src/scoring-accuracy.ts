// Plants disguised copies and edits in a class, and counts how many scoring finds and classes rightly.
// SEED picks another sample, ONLY is `code`, `bundles`, `pictures` or `sounds`, and ROWS is a pattern for the rows to run.
import { bundleRows } from './scoring/bundle-rows.ts';
import { codeRows } from './scoring/code-rows.ts';
import { pictureRows } from './scoring/picture-rows.ts';
import { soundRows } from './scoring/sound-rows.ts';

const PARTS = { code: codeRows, bundles: bundleRows, pictures: pictureRows, sounds: soundRows };
for (const [name, run] of Object.entries(PARTS)) if ((process.env.ONLY ?? name) === name) await run();
