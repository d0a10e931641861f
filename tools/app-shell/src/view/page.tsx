import { showLanguage } from '@manyhands/page-kit';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shell } from '../shell.ts';
import { Credits } from './credits.tsx';
import { HandOverCard } from './hand-over.tsx';
import { Header } from './header.tsx';
import { Menu } from './menu.tsx';
import { EraseQuestion } from './question.tsx';
import { ReplayView } from './replay.tsx';
import { ReplayRequest } from './replay-links.tsx';
import { sayer } from './words.ts';

/** `board` belongs to the renderer, so it is put in place once and never redrawn from here. */
export function Page({ shell, board }: { shell: Shell; board: HTMLElement }) {
  const { language, menuOpen, loading, phase, watching, awaited } = shell;
  const covered = awaited !== undefined;
  const say = sayer(shell, language);
  const Card = shell.wantsReplay ? ReplayRequest : Menu;
  const stage = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => stage.current?.append(board), [board]);
  useLayoutEffect(() => {
    showLanguage(language);
  }, [language]);
  useLayoutEffect(() => {
    // The button that had the focus has just gone.
    if (!menuOpen && !covered && phase === 'under way') stage.current?.focus();
  }, [menuOpen, covered, phase]);

  return (
    <div class="manyhands-page manyhands-shell">
      <Header shell={shell} say={say} />
      {shell.hasUnsaved && (
        <p class="unsaved" role="alert">
          {say('unsaved')}
        </p>
      )}
      {watching && <ReplayView shell={shell} say={say} watching={watching} />}
      <main aria-busy={loading} hidden={!!watching}>
        <div
          class={covered ? 'stage covered' : 'stage'}
          ref={stage}
          inert={menuOpen || covered}
          tabIndex={-1}
        />
        {covered && !menuOpen && <HandOverCard shell={shell} say={say} seat={awaited} />}
        {menuOpen && !watching && <Card shell={shell} say={say} />}
      </main>
      {!watching && <Credits shell={shell} say={say} />}
      {shell.asking && <EraseQuestion shell={shell} say={say} />}
    </div>
  );
}
