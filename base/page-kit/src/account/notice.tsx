import { textDirection } from '@manyhands/core';
import { render } from 'preact';
import type { Locker } from './locker.ts';
import { NOTICE_STYLE } from './style.ts';
import { type Word, wordsIn } from './words.ts';

/** Says, over the page, what the class server does not have yet and what two computers both changed. */
export function showNotices(locker: Locker, signal: AbortSignal): void {
  const element = document.body.appendChild(document.createElement('div'));
  const waiting = () => (locker.trouble ? locker.unsent : []);
  /** It covers a part of the page, so the student can put it away until other work waits too. */
  let known: string[] = [];

  function show() {
    known = known.filter((name) => waiting().includes(name));
    const { language, say } = wordsIn();
    const line = (word: Word, names: string[]) =>
      names.length > 0 && <p>{say(word, new Intl.ListFormat(language).format(names))}</p>;
    const dismiss = () => {
      known = waiting();
      locker.merged.clear();
      show();
    };
    const isShown = waiting().length > known.length || locker.merged.size > 0;
    render(
      isShown && (
        <div class="manyhands-unsent" role="status" lang={language} dir={textDirection(language)}>
          <style>{NOTICE_STYLE}</style>
          {line(`unsent ${locker.trouble ?? 'away'}`, waiting())}
          {line('merged', [...locker.merged])}
          <button type="button" onClick={dismiss}>
            {say('understood')}
          </button>
        </div>
      ),
      element,
    );
  }

  const warn = (event: BeforeUnloadEvent) => {
    // Chrome before 119 asks only if this is set.
    if (waiting().length) event.returnValue = true;
  };
  addEventListener('beforeunload', warn, { signal });
  locker.watch(show, signal);
  signal.addEventListener('abort', () => element.remove());
  show();
}
