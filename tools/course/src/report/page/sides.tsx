import type { Evidence, Excerpt } from '../../model.ts';
import { lineFinder } from '../../uses/tokens.ts';
import type { Words } from '../words.ts';

const MAX_LINES = 400;
const [MAX_CHOSEN, MAX_FILES] = [100, 30];
const MAX_COLUMNS = 300;
const CONTEXT = 3;
const WORD = /([\p{L}\p{N}_$]+)/u;

export const hint = (text: string) => <p class="hint">{text}</p>;

/** The first and last line of each shared stretch, in order. */
function sharedLines(text: string, offsets: Int32Array): [number, number][] {
  const lineAt = lineFinder(text);
  const stretches: [number, number][] = [];
  for (let at = 0; at < offsets.length; at += 2)
    stretches.push([lineAt(offsets[at] ?? 0), lineAt((offsets[at + 1] ?? 0) - 1)]);
  return stretches.sort(([a], [b]) => a - b);
}

function listing(text: string, offsets: Int32Array, other: Excerpt, words: Words) {
  const shared = sharedLines(text, offsets);
  const lines = text.trimEnd().split('\n');
  const known = new Set((other.text() ?? '').split(WORD));
  const first = Math.max(1, (shared[0]?.[0] ?? 1) - CONTEXT);
  const last = Math.min(lines.length, (shared.at(-1)?.[1] ?? lines.length) + CONTEXT, first + MAX_LINES - 1);
  let matches = false;
  const rows = lines.slice(first - 1, last).map((line, index) => {
    const number = first + index;
    // A blank line or a lone bracket goes with the line before it.
    if (WORD.test(line)) matches = shared.some(([from, to]) => from <= number && number <= to);
    const parts = line
      .slice(0, MAX_COLUMNS)
      .split(WORD)
      .map((part, at) => (matches && at % 2 === 1 && !known.has(part) ? <mark>{part}</mark> : part));
    return (
      <span data-line={number} class={matches ? 'same' : undefined}>
        {parts}
        {line.length > MAX_COLUMNS ? '…\n' : '\n'}
      </span>
    );
  });
  const hidden = lines.length - rows.length;
  return [
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <pre dir="ltr" tabIndex={0}>
      {rows}
    </pre>,
    hidden > 0 && hint(words.say('more-lines', { count: hidden })),
  ];
}

function side(label: string, excerpt: Excerpt, other: Excerpt, words: Words) {
  const { package: name, version, path, shared } = excerpt;
  const [picture, text] = [excerpt.picture(), excerpt.text()];
  const body = picture ? (
    <img src={picture} alt={path} />
  ) : text === undefined ? (
    hint(words.say('not-text'))
  ) : (
    listing(text, shared, other, words)
  );
  return (
    <figure>
      <figcaption>
        {label && <b>{label} </b>}
        <code dir="ltr">{`${name} ${version}: ${path}`}</code>
      </figcaption>
      {body}
    </figure>
  );
}

/** Only the lines that are meant, without comments, so that nothing can push them out of sight. */
function chosenLines({ path, shared, text: read }: Excerpt, words: Words) {
  const text = read() ?? '';
  const lines = text.split('\n');
  const numbers = new Set<number>();
  for (const [from, to] of sharedLines(text, shared))
    for (let number = from; number <= to; number++)
      if (
        !/^\s*(\/\/.*|\/\*\*?(?:(?!\*\/).)*(\*\/)?|\*( .*|\/)?)?\s*$/.test(
          lines[number - 1]?.slice(0, MAX_COLUMNS) ?? '',
        )
      )
        numbers.add(number);
  const rows = [...numbers].slice(0, MAX_CHOSEN).map((number) => {
    const line = lines[number - 1]?.replace(/\s{20,}/g, ' ') ?? '';
    return (
      <span data-line={number}>
        {line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS)}…\n` : `${line}\n`}
      </span>
    );
  });
  return (
    <figure style="grid-column:1/-1">
      <figcaption>
        <code dir="ltr">{path}</code>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <pre dir="ltr" tabIndex={0}>
        {rows}
      </pre>
      {numbers.size > rows.length && hint(words.say('more-lines', { count: numbers.size - rows.length }))}
    </figure>
  );
}

/** A line of evidence, which opens to show the lines that it is about, or both files of a copy. */
export function evidenceItem(evidence: Evidence, words: Words, sure: boolean, open = false) {
  if (evidence.excerpts?.length)
    return (
      <details class="compare" open={open}>
        <summary>
          {words.evidence(evidence)} <span class="link">{words.say('show-lines')}</span>
        </summary>
        <div class="sides">{evidence.excerpts.slice(0, MAX_FILES).map((one) => chosenLines(one, words))}</div>
      </details>
    );
  if (!evidence.sides) return hint(words.evidence(evidence));
  const { copy, original } = evidence.sides;
  // Nobody is labelled the copier until that is sure.
  const label = (key: string) => (sure ? words.say(key) : '');
  return (
    <details class="compare" open={open}>
      <summary>
        {words.evidence(evidence)} <span class="link">{words.say('side-by-side')}</span>
      </summary>
      <div class="sides">
        {side(label('side.original'), original, copy, words)}
        {side(label('side.copy'), copy, original, words)}
      </div>
      {evidence.kind === 'similar' && copy.text() && !copy.picture() && hint(words.say('sides-hint'))}
    </details>
  );
}
