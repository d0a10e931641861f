import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const { title, lessons } = JSON.parse(read('tutorial.json'));

// "manyhands check" goes further: it runs each lesson's solution and wrong answers.
for (const lesson of lessons) {
  test(`${lesson} has checks, and a title in every language`, () => {
    assert.match(read(`${lesson}/code.md`), /^## Checks/im);
    for (const language of Object.keys(title)) assert.match(read(`${lesson}/${language}.md`), /^\s*# /);
  });
}
