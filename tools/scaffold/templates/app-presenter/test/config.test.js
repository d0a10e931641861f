import assert from 'node:assert/strict';
import { test } from 'node:test';
import { composeApp } from '@manyhands/core';
import config from '../config.js';

// Node has no page, so this stands in for the renderer.
const renderer = { open() {} };

for (const { game, presenter } of config.games) {
  test(`the parts of ${game.id} fit together`, () => {
    assert.doesNotThrow(() => composeApp({ game, presenter, renderer, art: config.art }));
  });
}
