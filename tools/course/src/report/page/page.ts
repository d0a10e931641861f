import { textDirection } from '@manyhands/core';
import { groupBy } from '../../lists.ts';
import { type Finding, isEdit } from '../../model.ts';
import type { Scores } from '../../rules/apply-rules.ts';
import { type Choice, choicesFor, extending } from '../choices.ts';
import { createWords, type ReportOptions, type Words } from '../words.ts';
import { graph } from './graph.ts';
import { Html, html } from './markup.ts';
import { evidenceItem } from './sides.ts';
import { ranking, rankingByLevel, statements } from './standings.ts';
import { STYLE } from './style.ts';

function choices(offered: Choice[], words: Words): Html {
  const rows = offered.map(
    ({ label, line }) => html`<dt>${words.say(label)}</dt><dd><code dir="ltr">${line}</code></dd>`,
  );
  return html`${rows.length > 0 && html`<dl class="choices">${rows}</dl>`}`;
}

const english = (detail?: string) => detail && html`<p dir="ltr" lang="en">${detail}</p>`;

function findingItem(finding: Finding, scores: Scores, words: Words): Html {
  const { rule, text, evidence = [], ruling } = finding;
  const [sentence, detail] = words.apart(text);
  return html`<article><p><bdi class="tag">${rule}</bdi> ${sentence}</p>${english(detail)}
${evidence.map((item) => evidenceItem(item, words, rule !== 'possible-copy' && ruling?.action !== 'dismiss'))}
${ruling ? html`<p class="verdict">${words.verdict(finding)}</p>` : choices(choicesFor(finding, scores), words)}</article>\n`;
}

/** What was edited, and how to say that it was not. Whatever has a ruling is shown with the rulings. */
function editedUses(scores: Scores, words: Words): Html[] {
  const ruled = new Set(
    scores.findings
      .filter(({ ruling }) => ruling)
      .map(({ rule, package: name, of }) => `${rule.replace('possible-', '')} ${name} ${of}`),
  );
  const edits = scores.uses.flatMap(({ state, used, evidence }) =>
    evidence
      .filter((item) => state === 'edited' && isEdit(item))
      .map((item) => ({
        item,
        rule: item.sides ? ('copy' as const) : ('edit' as const),
        package: item.package,
        of: item.sides?.original.package ?? used,
      })),
  );
  return [...groupBy(edits, ({ rule, package: name, of }) => `${rule} ${name} ${of}`)].map(
    ([matter, group]) => {
      const { item: _, ...subject } = group[0];
      return html`<article><p>${words.say(subject.rule, subject)}</p>${group.map(({ item }) => evidenceItem(item, words, true))}${!ruled.has(matter) && choices(choicesFor(subject, scores), words)}</article>\n`;
    },
  );
}

/** One page that needs no network and runs no script. */
export function toHtml(scores: Scores, options?: ReportOptions): string {
  const words = createWords(scores.course, options);
  const { say, language } = words;
  const list = (items: string[]) => items.map((item) => html`<p>${item}</p>`);
  const open = scores.findings.filter(({ ruling }) => !ruling);
  const ruled = scores.findings.filter(({ ruling }) => ruling);
  const keys = ['unmodified', 'edited', 'held'].map(
    (key) => html`<span class="key ${key}">${say(key)}</span> `,
  );

  const contents: Record<string, Html[]> = {
    warnings: scores.warnings.map(
      (warning) =>
        html`<p>${words.warning(warning)}</p>${choices(extending(warning.extension, scores.course), words)}`,
    ),
    ranking: [ranking(scores, words)],
    'by-level': [rankingByLevel(scores, words)],
    graph: [html`<p class="hint">${keys} ${say('graph-hint')}</p>`, graph(scores, words)],
    mutual: list(scores.mutual.map(([a, b]) => words.say('mutual-use', { a, b }))),
    open: [
      html`<p class="hint">${say(open.length > 0 ? 'rule-hint' : 'no-findings')}</p>`,
      ...open.map((finding) => findingItem(finding, scores, words)),
    ],
    rulings: [
      ...list(scores.rulings.flatMap(words.grant)),
      ...ruled.map((finding) => findingItem(finding, scores, words)),
    ],
    copies: editedUses(scores, words),
    points: [statements(scores, words)],
  };
  const sections = Object.entries(contents).filter(([, content]) => content.length > 0);
  const { students, submissions, uses, course } = scores;
  const figures = Object.entries({ students, submissions, uses, open }).map(
    ([key, { length }]) => html`<div><dt>${say(key)}</dt><dd>${words.number(length)}</dd></div>`,
  );

  return html`<!doctype html>
<html lang="${language}" dir="${textDirection(language)}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${course.title}</title>
<style>${new Html(STYLE)}</style>
<header><h1><bdi>${course.title}</bdi></h1><dl class="figures">${figures}</dl>
<nav>${sections.map(([key]) => html`<a href="#${key}">${say(key)}</a>`)}</nav></header>
<main>${sections.map(([key, content]) => html`<section id="${key}"><h2>${say(key)}</h2>\n${content}</section>\n`)}</main>
</html>
`.text;
}
