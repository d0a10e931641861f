import { findLanguage } from '@manyhands/languages';
import type { JSX } from 'preact';
import { idOf } from '../format/text.ts';
import {
  type Breach,
  CHECKER,
  type Failure,
  mistakeOf,
  type Report,
  type Spot,
  type Thrown,
} from '../run/report.ts';
import type { Open, Say } from './context.ts';
import { Sentence } from './sentence.tsx';

/** Opens a file's tab, at a line. */
export type Show = (file: string, line?: number) => void;

function Where({ spot: { file, line, source }, say, show }: { spot: Spot; say: Say; show: Show }) {
  return (
    <>
      {file ? (
        <button type="button" class="plain" onClick={() => show(file, line)}>
          {say('place', { file, line: `${line}` })}
        </button>
      ) : (
        source && <p class="quiet">{say('while checking')}</p>
      )}
      {source && <pre dir="ltr">{source}</pre>}
    </>
  );
}

function Breached({ breach, open: { player }, show }: { breach: Breach; open: Open; show: Show }) {
  const { words, calls, file, line } = breach;
  return (
    <>
      <p>{words[findLanguage(player.language) ?? 'en'] ?? words.en}</p>
      {calls && <pre dir="ltr">{calls.join('\n')}</pre>}
      <Where spot={{ file, line }} say={player.say} show={show} />
    </>
  );
}

function ThrownError({ failure, say, show }: { failure: Thrown; say: Say; show: Show }) {
  const { message, advice } = failure;
  return (
    <>
      {advice && (
        <p>
          <Sentence
            text={say(advice.key)}
            code={{ name: advice.name, instead: advice.instead, file: 'package.json' }}
          />
        </p>
      )}
      <pre dir="ltr" lang="en" class="error">
        {message}
      </pre>
      <Where spot={failure} say={say} show={show} />
    </>
  );
}

/** A lesson's own words take the place of the general ones. */
const withoutAdvice = (failure: Failure) =>
  failure.kind === 'error' ? { ...failure, advice: undefined } : failure;

function Reason({ open, failure, show }: { open: Open; failure: Failure; show: Show }): JSX.Element {
  const { player, prose, write } = open;
  const { say } = player;
  const words = prose.mistakes.get(mistakeOf(failure) ?? '');
  switch (failure.kind) {
    case 'mistake':
      return (
        <>
          {write(words ?? failure.id)}
          {failure.error && <Reason open={open} failure={withoutAdvice(failure.error)} show={show} />}
        </>
      );
    case 'breach':
      return (
        <>
          <p class="quiet">
            <Sentence text={say('breach')} code={{ name: CHECKER }} />
          </p>
          {failure.breaches.map((breach, index) => (
            <Breached key={index} {...{ breach, open, show }} />
          ))}
        </>
      );
    case 'error':
      return <ThrownError failure={failure} say={say} show={show} />;
    case 'absent':
      return (
        <p>
          <Sentence text={say('absent')} code={{ file: failure.file, name: failure.name }} />
        </p>
      );
    case 'expected':
      return (
        <dl>
          {(['code', 'expected', 'actual'] as const).map((part) => (
            <div key={part}>
              <dt>{say(part)}</dt>
              <dd dir="ltr">{failure[part]}</dd>
            </div>
          ))}
        </dl>
      );
    default:
      return (
        <>
          <p>{say(failure.kind)}</p>
          {failure.hasLoop && mistakeOf(failure) && (words ? write(words) : <p>{say('loop')}</p>)}
          <Where spot={failure} say={say} show={show} />
        </>
      );
  }
}

export function Explanation(props: { open: Open; failure: Failure; show: Show }) {
  return (
    <div class="box bad" data-failure={props.failure.kind}>
      <h2>{props.open.player.say('not yet')}</h2>
      <Reason {...props} />
    </div>
  );
}

const MARKS = { passed: '✓', failed: '✗', untried: '·' };

export function CheckList({ open: { player, prose, write }, report }: { open: Open; report: Report }) {
  if (!report.checks.length) return null;
  return (
    <ul class="checks">
      {report.checks.map((name, index) => {
        const state = index < report.passed ? 'passed' : index === report.passed ? 'failed' : 'untried';
        return (
          <li key={index} class={state}>
            <span role="img" aria-label={player.say(state)}>
              {MARKS[state]}
            </span>
            {name === CHECKER ? (
              <p>
                <Sentence text={player.say('checker')} code={{ name }} />
              </p>
            ) : (
              write(prose.checks.get(idOf(name)) ?? name)
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Output({ logs, say }: { logs: Report['logs']; say: Say }) {
  if (!logs.length) return null;
  return (
    <div class="output">
      <h2>{say('output')}</h2>
      <pre dir="ltr">{logs.map(({ text }) => text).join('\n')}</pre>
    </div>
  );
}
