import { canvasRenderer } from '@manyhands/renderer-canvas';
import { expect, test } from 'vitest';

test('can be imported and asked for its credit where there is no page', () => {
  expect(canvasRenderer({ append() {} }).credit).toEqual({ package: '@manyhands/renderer-canvas' });
});

test('explains a selector that found nothing', () => {
  expect(() => canvasRenderer(null)).toThrow('needs an element of the page, such as document.body, not null');
});
