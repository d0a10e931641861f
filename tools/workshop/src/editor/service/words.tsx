import { createTranslator, textDirection } from '@manyhands/core';
import { adviceMessages, Sentence } from '@manyhands/tutorial-player/editor';
import { render, type VNode } from 'preact';
import { messages } from '../messages/index.ts';
import type { Help, Problem } from './protocol.ts';

/** Plain words, and then TypeScript's own where it has more to say. */
export function ProblemWords({
  problem: { advice, message },
  language,
}: {
  problem: Problem;
  language: string;
}) {
  const say = createTranslator(language, advice && advice.key in messages.en ? messages : adviceMessages);
  return (
    <span class="editor-words" dir={textDirection(language)}>
      {advice && (
        <Sentence text={say({ key: advice.key })} code={{ name: advice.name, instead: advice.instead }} />
      )}{' '}
      {message && (
        <bdi lang="en" dir="ltr">
          {message}
        </bdi>
      )}
    </span>
  );
}

/** A classmate wrote some of it, so it is only ever text. */
export function HelpWords({ code, about, active: [from, to] = [0, 0] }: Help) {
  return (
    <div class="editor-help">
      <pre>
        {code.slice(0, from)}
        <b>{code.slice(from, to)}</b>
        {code.slice(to)}
      </pre>
      {about && (
        <p dir="auto">
          {about.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
        </p>
      )}
    </div>
  );
}

/** For CodeMirror, which takes elements. */
export function elementOf(words: VNode): HTMLElement {
  const element = document.createElement('div');
  render(words, element);
  return element;
}
