import { messageOf } from '@manyhands/languages';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../panel.ts';
import type { Line } from './lines.ts';
import { sayIn } from './words.ts';

interface LinkProps {
  place?: Place;
  showPlace?(place: Place): void;
}

export function PlaceLink({ place, showPlace }: LinkProps) {
  if (!place) return null;
  const text = `${place.file.replace(/^.*node_modules\//, '')}${place.line ? `:${place.line}` : ''}`;
  return showPlace ? (
    <button type="button" class="run-place" dir="ltr" onClick={() => showPlace({ ...place })}>
      {text}
    </button>
  ) : (
    <code class="run-place">{text}</code>
  );
}

interface ConsoleProps extends Pick<LinkProps, 'showPlace'> {
  lines: readonly Line[];
  language: string;
}

/** It follows the newest line, unless the student has scrolled away from it. */
export function Console({ lines, language, showPlace }: ConsoleProps) {
  const say = sayIn(language);
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  // The game has its room until the first line, and then the console keeps its size.
  const isUsed = useRef(false);
  isUsed.current ||= lines.length > 0;
  useLayoutEffect(() => {
    if (lines.length === 0) follows.current = true;
    // The faults of a build come last, and the first of them is the one to fix.
    const fault = list.current?.querySelector<HTMLElement>('.run-fault');
    if (follows.current) list.current?.scrollTo(0, fault ? fault.offsetTop : list.current.scrollHeight);
  });

  return (
    <div
      ref={list}
      class={isUsed.current ? 'run-console' : 'run-console run-unused'}
      role="log"
      aria-live="off"
      aria-label={say('console')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled with the keys
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        follows.current = scrollTop + clientHeight > scrollHeight - 8;
      }}
    >
      {lines.length === 0 && <p class="quiet">{say('empty')}</p>}
      {lines.map(({ key, level, wording, place, count }) => (
        <p key={key} class={`run-line run-${level}${key < 0 && level === 'error' ? ' run-fault' : ''}`}>
          <span dir={typeof wording === 'string' ? 'ltr' : 'auto'}>{messageOf(wording, language)}</span>
          {count > 1 && <b dir="ltr">×{count}</b>}
          <PlaceLink {...{ place, showPlace }} />
        </p>
      ))}
    </div>
  );
}
