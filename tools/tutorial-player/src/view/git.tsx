import { GitWorkbench } from '@manyhands/git-workbench/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { otherVersions } from '../page/files.ts';
import type { Open } from './context.ts';
import { Versions } from './versions.tsx';

/** The workbench's record of the learner's steps is kept as a draft of this name. */
const DRAFT = 'steps.json';

function parsed(text?: string): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

const stepsIn = (text?: string) => (parsed(text) as { steps?: unknown[] } | undefined)?.steps?.length ?? 0;

export function GitBench({ player, lesson, place, prose, passed }: Open<'git'>) {
  const { progress, language, say } = player;
  const work = progress.of(place);
  const text = work.drafts[DRAFT]?.text;
  const isPassed = !!work.passed;

  // The workbench reads its saved work once, so it is opened anew when another tab has gone on with the lesson.
  const own = useRef({ text, opening: 0 });
  if (own.current.text !== text) own.current = { text, opening: own.current.opening + 1 };

  const ending = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ending.current?.firstElementChild?.scrollIntoView({ block: 'nearest' }), [isPassed]);

  function save(saved: unknown) {
    const before = own.current.text;
    own.current.text = JSON.stringify(saved);
    // Fewer steps mean a new start, or a changed lesson that no longer allows some of them.
    const edited = stepsIn(own.current.text) < stepsIn(before) ? undefined : before;
    progress.saveDraft(place, DRAFT, own.current.text, { edited });
  }

  return (
    <section class="git-bench" aria-label={say('your turn')}>
      <div role="status" ref={ending}>
        {isPassed && passed}
      </div>
      <GitWorkbench
        key={own.current.opening}
        files={lesson.files}
        language={language}
        saved={parsed(text)}
        showSolution={work.hints > prose.hints.length}
        onSave={save}
        onPass={() => progress.pass(place, {})}
      />
      <Versions
        player={player}
        title={say('versions')}
        versions={otherVersions([work], DRAFT, text).filter((version) => stepsIn(version.text))}
        show={(steps) => <p>{say('steps', { count: stepsIn(steps) })}</p>}
        onChoose={(steps) => progress.saveDraft(place, DRAFT, steps)}
      />
    </section>
  );
}
