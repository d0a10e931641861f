import { LanguageLinks } from '@manyhands/page-kit';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import { h } from 'preact';
import { expect, test } from 'vitest';

test('a page has its doctype, language and direction, and keeps text as text', () => {
  const page = toMarkup(
    h(Document, { language: 'he', title: '</title><b>' }, h('p', { title: '"' }, '<i>x</i>')),
  );
  expect(page).toMatch(/^<!doctype html>\n<html lang="he" dir="rtl">/);
  expect(page).toContain('<title>&lt;/title>&lt;b></title>');
  expect(page).toContain('<p title="&quot;">&lt;i>x&lt;/i></p>');
});

test('a part of a page gets no doctype, and a style sheet is not escaped', () => {
  expect(toMarkup(h(Inline, { as: 'style' }, 'a[b="c"]{}'))).toBe('<style>a[b="c"]{}</style>');
});

test('each language is linked by its own name, and the one that is shown is marked', () => {
  const links = toMarkup(h(LanguageLinks, { language: 'fa', hrefOf: (tag) => `${tag}.html` }));
  expect(links).toContain('<a href="en.html" lang="en">English</a>');
  expect(links).toContain('<a href="fa.html" lang="fa" aria-current="true">فارسی</a>');
});
