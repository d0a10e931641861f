import { dirname } from 'node:path';
import { createTranslator, textDirection } from '@manyhands/core';
import { inEachLanguage, LANGUAGES } from '@manyhands/languages';
import type { Manifest } from '@manyhands/package-format';
import { findInstalled, hasManifest, readManifest } from '@manyhands/package-format/node';
import { escapeHtml, htmlPage } from './html.ts';
import { messages } from './messages/index.ts';

export interface PackageCredit {
  name: string;
  version: string;
  /** Its `manyhands.kind`, or `library`. */
  kind: string;
  /** Its `author`, or else its scope, which in a class is the team. */
  author: string;
  licence: string;
  patched: boolean;
}

/** The packages that some files belong to. */
function owners(files: string[]): Manifest[] {
  const folders = new Set(files.map((file) => dirname(file)));
  const found: Manifest[] = [];
  for (const folder of folders) {
    const manifest = hasManifest(folder) ? readManifest(folder) : undefined;
    if (manifest?.name && manifest.version) found.push(manifest);
    else folders.add(dirname(folder));
  }
  return found;
}

function tutorialsFollowed(folder: string, app: Manifest): Manifest[] {
  return Object.keys({ ...app.dependencies, ...app.devDependencies })
    .flatMap((name) => findInstalled(name, folder) ?? [])
    .map(readManifest)
    .filter(({ manyhands }) => manyhands?.kind === 'tutorial');
}

/** The app itself, then the class's work, then the kit's and other libraries. */
export function findCredits(folder: string, inputs: string[], patched: Set<string>): PackageCredit[] {
  const app = readManifest(folder);
  const all = new Map(
    [app, ...owners(inputs), ...tutorialsFollowed(folder, app)].map((one) => [one.name, one]),
  );
  const order = ({ name, manyhands }: Manifest) =>
    `${name === app.name ? 0 : !manyhands ? 3 : name.startsWith('@manyhands/') ? 2 : 1}${name}`;
  return [...all.values()]
    .sort((a, b) => (order(a) < order(b) ? -1 : 1))
    .map(({ name = '', version = '', manyhands, author, license }) => ({
      name,
      version,
      kind: manyhands?.kind ?? 'library',
      author:
        (typeof author === 'string' ? author : author?.name)?.replace(/\s*<[^<>]*@[^<>]*>/, '') ||
        (/^@([^/]+)/.exec(name)?.[1] ?? ''),
      licence: typeof license === 'string' ? license : '',
      patched: patched.has(name),
    }));
}

type Word = keyof typeof messages.en;

/** Holds every language, and the page's own `lang` shows one, so these pages need no translator. */
const say = (key: Word) =>
  LANGUAGES.map(
    (language) => `<span class="in-${language}">${createTranslator(language, messages)({ key })}</span>`,
  ).join('');

const LANGUAGE_STYLE = `${LANGUAGES.map((language) => `.in-${language}:not(:lang(${language}))`)}{display:none}`;

/** For an app without the shell, whose menu has a link of its own. */
export const CREDITS_LINK =
  '<a href="credits.html" style="position:fixed;top:0;right:0;padding:.25rem .5rem;background:#12152a;color:#ffd24d">Credits</a>';

const LANGUAGE_SCRIPT = `<script>
var language = navigator.language;
try { language = localStorage['manyhands:language'] || language; } catch (refused) {}
var lang = language.split('-')[0], dir = ${JSON.stringify(inEachLanguage(textDirection))}[lang];
if (dir) Object.assign(document.documentElement, { lang: lang, dir: dir });
</script>`;

const STYLE = `<style>${LANGUAGE_STYLE}
:root{background:#12152a;color:#eef1ff}main{max-width:52rem;margin:auto;padding:1rem}a{color:#ffd24d}
table{width:100%;border-collapse:collapse}th{color:#b4bbe4}
th,td{padding:.4rem;border-bottom:1px solid #4a5390;text-align:-webkit-match-parent;text-align:match-parent}
td{overflow-wrap:anywhere}</style>
${LANGUAGE_SCRIPT}`;

const table = (title: Word, columns: Word[], body: string) =>
  `<h2>${say(title)}</h2>\n<table><thead><tr>${columns.map((column) => `<th>${say(column)}</th>`).join('')}</tr></thead>\n${body}</table>`;

function packageTable(title: Word, credits: PackageCredit[]): string {
  const text = (value: string) => `<bdi>${escapeHtml(`${value}`)}</bdi>`;
  const rows = credits.map(({ name, version, kind, author, licence, patched }) => {
    const cells = [
      `${text(`${name} ${version}`)} ${patched ? say('patched') : ''}`,
      ...[kind, author, licence].map(text),
    ];
    return `<tr><td>${cells.join('</td><td>')}</td></tr>\n`;
  });
  return rows.length
    ? table(title, ['package', 'kind', 'author', 'licence'], `<tbody>${rows.join('')}</tbody>`)
    : '';
}

/** Only an app in the shell has a config from which its script can list the art. */
export function creditsPage(title: string, credits: PackageCredit[], inShell: boolean): string {
  const art = table(
    'art',
    ['package', 'author', 'licence', 'source', 'pieces'],
    '<tbody id="art-credits"></tbody>',
  );
  const sections = [
    `<p><a href="index.html">${say('back')}</a></p>\n<h1>${say('credits')}</h1>`,
    packageTable(
      'packages',
      credits.filter(({ kind }) => kind !== 'tutorial'),
    ),
    packageTable(
      'tutorials',
      credits.filter(({ kind }) => kind === 'tutorial'),
    ),
    inShell ? `${art}\n<script src="app.js"></script>` : '',
  ];
  return htmlPage(
    title,
    `<link rel="stylesheet" href="app.css">\n${STYLE}`,
    `<main>\n${sections.join('\n')}\n</main>`,
  );
}
