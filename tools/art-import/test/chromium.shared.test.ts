import { readFileSync } from 'node:fs';
import { describeInBrowser, sharedPath } from '@manyhands/testing';
import { test } from 'vitest';
import { useChromium } from './chromium.ts';

const bytesOf = (path) => readFileSync(sharedPath('data/art-samples', path));

describeInBrowser('the art samples, beside Chromium', () => {
  const { expectSameLook, expectSameSound } = useChromium();

  test.each([
    'gif/example.gif',
    'misread/walk.gif',
    'misread/comment.gif',
    'misread/photoshop.svg',
    'misread/cmyk.jpg',
  ])('%s has the same pixels and times', (path) => expectSameLook(path, bytesOf(path)));

  test.each([
    ['misread/padded.mp3', 'mp3'],
    ['sound/jump.ogg', 'wav'],
    ...['wav', 'mp3', 'm4a'].map((ending) => [`sound-converted/jump.${ending}`, ending]),
  ])('%s sounds the same as %s', (path, ending) => expectSameSound(bytesOf(path), ending));
});
