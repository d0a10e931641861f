import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classOptions } from '@manyhands/game-duel';
import { drawField, xOf } from '../draw.js';

const rules = classOptions();

/** Node has no canvas, so this easel only remembers the pictures that it is asked for. */
function picturesOf(status) {
  const pictures = [];
  const draw = (slot, place) => pictures.push({ slot, ...place });
  drawField({ draw, box() {}, write() {} }, status, rules);
  return pictures;
}

test('a new soldier of the second castle stands at the far end', () => {
  const pictures = picturesOf({
    'first castle health': rules.health,
    'first castle soldiers': [],
    'second castle health': rules.health,
    'second castle soldiers': [[2, 0]],
  });
  const soldier = pictures.find(({ slot }) => slot.startsWith('duel/soldier/'));
  assert.equal(soldier.x, xOf(rules.distance, rules));
});
