// Plants disguised copies of code and pictures in a class, and counts how many scoring finds and classes rightly.
// SEED picks another sample, ONLY is `code` or `pictures`, and ROWS is a pattern for the rows to run.
import { codeRows } from './scoring/code-rows.ts';
import { pictureRows } from './scoring/picture-rows.ts';

if (process.env.ONLY !== 'pictures') await codeRows();
if (process.env.ONLY !== 'code') await pictureRows();
