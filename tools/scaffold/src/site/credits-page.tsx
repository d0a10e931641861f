import { createTranslator, textDirection } from '@manyhands/core';
import { inEachLanguage, LANGUAGES } from '@manyhands/languages';
import { LANGUAGE_KEY, PAGE_STYLE } from '@manyhands/page-kit';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import type { VNode } from 'preact';
import type { PackageCredit } from './credits.ts';
import { messages } from './messages/index.ts';

type Word = keyof typeof messages.en;

/** Holds every language, and the page's own `lang` shows one, so the page needs no translator. */
const say = (key: Word) =>
  LANGUAGES.map((language) => (
    <span class={`in-${language}`}>{createTranslator(language, messages)({ key })}</span>
  ));

const SCRIPT = `
var language = navigator.language;
try { language = localStorage['${LANGUAGE_KEY}'] || language; } catch (refused) {}
var lang = language.split('-')[0], dir = ${JSON.stringify(inEachLanguage(textDirection))}[lang];
if (dir) Object.assign(document.documentElement, { lang: lang, dir: dir });`;

const STYLE = `${PAGE_STYLE}
${LANGUAGES.map((language) => `.in-${language}:not(:lang(${language}))`)} { display: none }
main { max-width: 52rem; margin: auto; padding: 1rem }
a { color: var(--gold) }
table { width: 100%; border-collapse: collapse }
th { color: var(--quiet) }
th, td { padding: .4rem; border-bottom: 1px solid var(--line); text-align: -webkit-match-parent; text-align: match-parent }
td { overflow-wrap: anywhere }`;

const table = (title: Word, columns: Word[], body: VNode) => [
  <h2>{say(title)}</h2>,
  <table>
    <thead>
      <tr>
        {columns.map((column) => (
          <th>{say(column)}</th>
        ))}
      </tr>
    </thead>
    {body}
  </table>,
];

function packageTable(title: Word, credits: PackageCredit[]) {
  const rows = credits.map(({ name, version, kind, author, licence, patched }) => (
    <tr>
      <td>
        <bdi>{`${name} ${version}`}</bdi> {patched && say('patched')}
      </td>
      {[kind, author, licence].map((value) => (
        <td>
          <bdi>{`${value}`}</bdi>
        </td>
      ))}
    </tr>
  ));
  return rows.length > 0 && table(title, ['package', 'kind', 'author', 'licence'], <tbody>{rows}</tbody>);
}

/** `artScript` lists the art, in an app whose packs are known. */
export function creditsPage(title: string, credits: PackageCredit[], artScript?: string): string {
  const tutorials = credits.filter(({ kind }) => kind === 'tutorial');
  const others = credits.filter(({ kind }) => kind !== 'tutorial');
  const head = [
    <link rel="stylesheet" href="app.css" />,
    <Inline as="style">{STYLE}</Inline>,
    <Inline as="script">{SCRIPT}</Inline>,
  ];
  return toMarkup(
    <Document title={title} head={head}>
      <main>
        <p>
          <a href="index.html">{say('back')}</a>
        </p>
        <h1>{say('credits')}</h1>
        {packageTable('packages', others)}
        {packageTable('tutorials', tutorials)}
        {artScript &&
          table('art', ['package', 'author', 'licence', 'source', 'pieces'], <tbody id="art-credits" />)}
        {artScript && <script src={artScript} />}
      </main>
    </Document>,
  );
}
