import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Open } from './context.ts';
import { CodeBlock } from './markdown.tsx';

function Solution({ lesson, player }: Open) {
  if (lesson.type === 'git') return <p>{player.say('git solution')}</p>;
  const { starter, solution } = lesson.exercise;
  return (
    <>
      {Object.entries(solution)
        .filter(([name, code]) => code !== starter[name])
        .map(([name, code]) => (
          <div key={name}>
            <code dir="ltr">{name}</code>
            <CodeBlock name={name} code={code} />
          </div>
        ))}
    </>
  );
}

/** The hints that were asked for, one at a time, and after the last of them the solution. */
export function Hints(open: Open) {
  const { player, place, prose, write } = open;
  const { say, progress } = player;
  const total = prose.hints.length;
  const shown = progress.of(place).hints;
  const list = useRef<HTMLDivElement>(null);
  const wasAsked = useRef(false);

  useLayoutEffect(() => {
    const newest = wasAsked.current
      ? [...(list.current?.querySelectorAll<HTMLElement>('.hint') ?? [])].pop()
      : null;
    newest?.focus({ preventScroll: true });
    newest?.scrollIntoView({ block: 'nearest' });
    wasAsked.current = false;
  }, [shown]);

  function showMore() {
    wasAsked.current = true;
    progress.change(place, () => ({ hints: shown + 1 }));
  }

  return (
    <div class="hints" ref={list}>
      {prose.hints.slice(0, shown).map((hint, index) => (
        <div class="box hint" tabIndex={-1} key={index}>
          <h2>{say('hint', { number: index + 1, count: total })}</h2>
          {write(hint)}
        </div>
      ))}
      {shown > total ? (
        <div class="box hint" tabIndex={-1}>
          <h2>{say('solution')}</h2>
          <Solution {...open} />
        </div>
      ) : (
        <button type="button" onClick={showMore}>
          {say(shown === total ? 'show solution' : shown ? 'another hint' : 'first hint')}
        </button>
      )}
    </div>
  );
}
