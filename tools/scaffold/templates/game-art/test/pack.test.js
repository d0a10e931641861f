import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import pack from '../index.js';

for (const [slot, piece] of Object.entries({ ...pack.pictures, ...pack.sounds })) {
  test(`${slot} has its files, an author and a licence`, () => {
    for (const { src } of piece.frames ?? [piece]) {
      assert.ok(src && existsSync(new URL(src)), 'A file is missing, or is not among the files in index.js.');
    }
    assert.ok(piece.author && piece.licence);
  });
}
