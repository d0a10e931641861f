import { iconsOf, SOUND_ICONS } from '@manyhands/page-kit';
import type { ComponentChildren } from 'preact';
import type { Connection } from '../client/connection.ts';
import { LONGEST_NAME, type Problem, type RoomState } from '../protocol.ts';
import type { Listed, Playable, TogetherConfig } from './config.ts';
import type { Person } from './memory.ts';
import type { Words } from './words.ts';

/** What every part of the page is given. */
export interface Context {
  config: TogetherConfig;
  games: Listed[];
  person: Person;
  words: Words;
  muted: boolean;
  /** Where other devices reach the server, if it knows. */
  origin?: string;
}

export interface InRoom extends Context {
  connection: Connection;
  room: RoomState;
  playable: Playable;
}

export const Icon = iconsOf({
  home: 'M3 11l9-8l9 8M6 10v10h12V10',
  bot: 'M4 9h16v11H4zM12 9V4M9 14v1M15 14v1',
  ...SOUND_ICONS,
});

/** A button often makes way for another, which the second half of a double press would then hit. */
export function ignoreSecondPress(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest(':is(button, a):not(.stage *)')) return;
  event.preventDefault();
  event.stopPropagation();
}

export function NameField({ words, value, set }: { words: Words; value: string; set(name: string): void }) {
  return (
    <label class="field">
      {words.say('your name')}
      <input
        type="text"
        dir={value ? 'auto' : undefined}
        autocomplete="nickname"
        required
        pattern=".*\S.*"
        maxLength={LONGEST_NAME}
        value={value}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </label>
  );
}

/** In two threes, which are easier to read out. */
export const Code = ({ code }: { code: string }) => (
  <span class="code" dir="ltr">
    <span>{code.slice(0, 3)}</span>
    <span>{code.slice(3)}</span>
  </span>
);

export const Notice = ({ children }: { children: ComponentChildren }) => (
  <main class="alone">
    <section class="card">{children}</section>
  </main>
);

export const Failure = ({ line, detail }: { line: string; detail?: string }) => (
  <div class="failure" role="alert">
    <p>{line}</p>
    {detail && (
      <pre lang="en" dir="ltr">
        {detail}
      </pre>
    )}
  </div>
);

export const Toast = ({ children }: { children: ComponentChildren }) => (
  <div class="toast" aria-live="polite">
    {children}
  </div>
);

const EXPLAINED = [
  'no-server',
  'signed-out',
  'no-such-room',
  'too-many-rooms',
  'damaged',
  'replaced',
  'idle',
  'full',
] as const;

export const explain = ({ say }: Words, problem: Problem): string =>
  say(EXPLAINED.find((known) => known === problem) ?? 'unavailable');

export const submitting = (then: () => void) => (event: Event) => {
  event.preventDefault();
  then();
};
