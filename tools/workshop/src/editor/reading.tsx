import { useLayoutEffect, useRef } from 'preact/hooks';
import { htmlOf } from '../classmates/shop/readme.tsx';
import { commandPattern, labelFor } from './commands.ts';

export const isReadme = (path: string): boolean => /(^|\/)readme(\.\w+)?\.md$/i.test(path);

/** The README of the package `name`, as classmates see it. */
export function Reading({ text, name, language }: { text: string; name: string; language: string }) {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!page.current) return;
    page.current.innerHTML = htmlOf(text, name);
    for (const code of page.current.querySelectorAll('code'))
      for (const [, command = ''] of `${code.textContent}`.matchAll(commandPattern()))
        code.after(labelFor(command, language));
  }, [text, name, language]);
  // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
  return <article class="editor-reading" tabIndex={0} ref={page} />;
}
