import { textDirection } from '@manyhands/core';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { STYLE } from './style.ts';
import type { Unclaimed } from './unclaimed.ts';
import { wordsIn } from './words.ts';

function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const { language } = wordsIn();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class="manyhands-account" lang={language} dir={textDirection(language)}>
      <style>{STYLE}</style>
      <section>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </section>
    </main>
  );
}

export function Closed(props: { why: 'signed out' | 'silent'; api: URL; hasUnsent?: boolean }): VNode {
  const { why, api, hasUnsent } = props;
  const { say } = wordsIn();
  const next = encodeURIComponent(location.pathname + location.search);
  return (
    <Card title={say(why)}>
      <p>{say(`${why} help`)}</p>
      {hasUnsent && <p role="alert">{say('unsent left')}</p>}
      {why === 'signed out' && (
        <a class="primary" href={new URL(`/gallery/sign-in?next=${next}${location.hash}`, api).href}>
          {say('sign in')}
        </a>
      )}
    </Card>
  );
}

export function Changed({ name, onEnter }: { name: string; onEnter(): void }): VNode {
  const { say } = wordsIn();
  return (
    <Card title={say('changed', name)}>
      <p>{say('changed help')}</p>
      <button type="button" class="primary" onClick={onEnter}>
        {say('go on as', name)}
      </button>
    </Card>
  );
}

export function Whose(props: { work: Unclaimed; isStuck: boolean; onAnswer(isMine: boolean): void }): VNode {
  const { work, isStuck, onAnswer } = props;
  const { language, say } = wordsIn();
  const time =
    work.time && new Date(work.time).toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  return (
    <Card title={say(work.kind)}>
      <ul>
        {work.names.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {!!time && <p>{say('time', time)}</p>}
      <p>{say('whose help')}</p>
      {isStuck && <p role="alert">{say('no room')}</p>}
      <button type="button" onClick={() => onAnswer(true)}>
        {say('mine')}
      </button>
      <button type="button" onClick={() => onAnswer(false)}>
        {say('not mine')}
      </button>
    </Card>
  );
}

/** The way back to work that the student once said was not theirs. */
export function AskAgain({ ask, language }: { ask?: () => void; language: string }): VNode | null {
  if (!ask) return null;
  return (
    <button type="button" onClick={ask}>
      {wordsIn(language).say('unclaimed')}
    </button>
  );
}
