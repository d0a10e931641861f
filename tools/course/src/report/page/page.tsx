import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import type { ComponentChild } from 'preact';
import type { Finding } from '../../model.ts';
import type { Scores } from '../../rules/apply-rules.ts';
import { type Choice, choicesFor, extending } from '../choices.ts';
import { editsIn } from '../edits.ts';
import { createWords, type ReportOptions, type Words } from '../words.ts';
import { graph } from './graph.tsx';
import { evidenceItem, hint } from './sides.tsx';
import { ranking, rankingByLevel, statements } from './standings.tsx';
import { STYLE } from './style.ts';

function choices(offered: Choice[], words: Words) {
  const rows = offered.map(({ label, params, line }) => [
    <dt>{words.say(label, params)}</dt>,
    <dd>
      <code dir="ltr">{line}</code>
    </dd>,
  ]);
  return rows.length > 0 && <dl class="choices">{rows}</dl>;
}

function findingItem(finding: Finding, scores: Scores, words: Words) {
  const { rule, text, evidence = [], ruling } = finding;
  const [sentence, detail] = words.apart(text);
  return (
    <article>
      <p>
        <bdi class="tag">{rule}</bdi> {sentence}
      </p>
      {detail && (
        <p dir="ltr" lang="en">
          {detail}
        </p>
      )}
      {evidence.map((item) =>
        evidenceItem(
          item,
          words,
          rule !== 'possible-copy' && ruling?.action !== 'dismiss',
          (item.kind === 'own' || item.kind === 'lessons' || (rule === 'token-use' && item.kind === 'use')) &&
            !ruling,
        ),
      )}
      {ruling ? <p class="verdict">{words.verdict(finding)}</p> : choices(choicesFor(finding, scores), words)}
    </article>
  );
}

/** What was edited, and how to say that it was not. Whatever has a ruling is shown with the rulings. */
const editedUses = (scores: Scores, words: Words) =>
  editsIn(scores).map(({ evidence, isRuled, ...subject }) => (
    <article>
      <p>{words.say(subject.rule, subject)}</p>
      {evidence.map((item) => evidenceItem(item, words, true))}
      {!isRuled && choices(choicesFor(subject, scores), words)}
    </article>
  ));

/** One page that needs no network and runs no script. */
export function toHtml(scores: Scores, options?: ReportOptions): string {
  const words = createWords(scores.course, options);
  const { say, language } = words;
  const list = (items: string[]) => items.map((item) => <p>{item}</p>);
  const open = scores.findings.filter(({ ruling }) => !ruling);
  const ruled = scores.findings.filter(({ ruling }) => ruling);
  const keys = ['unmodified', 'edited', 'held'].map((key) => [
    <span class={`key ${key}`}>{say(key)}</span>,
    ' ',
  ]);

  const contents: Record<string, ComponentChild[]> = {
    warnings: scores.warnings.map((warning) => [
      <p>{words.warning(warning)}</p>,
      choices(extending(warning.extension, scores.course), words),
    ]),
    ranking: [ranking(scores, words)],
    'by-level': [rankingByLevel(scores, words)],
    graph: [
      <p class="hint">
        {keys} {say('graph-hint')}
      </p>,
      graph(scores, words),
    ],
    mutual: list(scores.mutual.map(([a, b]) => words.say('mutual-use', { a, b }))),
    open: [
      hint(say(open.length > 0 ? 'rule-hint' : 'no-findings')),
      ...open.map((finding) => findingItem(finding, scores, words)),
    ],
    rulings: [
      ...list(scores.rulings.flatMap(words.grant)),
      ...ruled.map((finding) => findingItem(finding, scores, words)),
    ],
    small:
      scores.small.length > 0
        ? [hint(say('small-hint')), ...scores.small.map((one) => findingItem(one, scores, words))]
        : [],
    copies: editedUses(scores, words),
    points: [statements(scores, words)],
  };
  const sections = Object.entries(contents).filter(([, content]) => content.length > 0);
  const { students, submissions, uses, course } = scores;
  const figures = Object.entries({ students, submissions, uses, open }).map(([key, { length }]) => (
    <div>
      <dt>{say(key)}</dt>
      <dd>{words.number(length)}</dd>
    </div>
  ));

  const head = [
    <meta
      http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:"
    />,
    <Inline as="style">{STYLE}</Inline>,
  ];
  return toMarkup(
    <Document language={language} title={course.title} head={head}>
      <header>
        <h1>
          <bdi>{course.title}</bdi>
        </h1>
        <dl class="figures">{figures}</dl>
        <nav>
          {sections.map(([key]) => (
            <a href={`#${key}`}>{say(key)}</a>
          ))}
        </nav>
      </header>
      <main>
        {sections.map(([key, content]) => (
          <section id={key}>
            <h2>{say(key)}</h2>
            {content}
          </section>
        ))}
      </main>
    </Document>,
  );
}
