import type { Track } from '../format/model.ts';
import { linkTo, type Player, passedLessons } from './context.ts';

/** A track's lessons as numbered links. */
export function Steps({ player, track, current }: { player: Player; track: Track; current?: string }) {
  const { say } = player;
  const passed = passedLessons(player, track);
  return (
    <ol class="steps">
      {track.lessons.map((lesson, index) => {
        const [isPassed, params] = [passed.includes(lesson), { number: index + 1 }];
        return (
          <li key={lesson}>
            <a
              href={linkTo(track, lesson)}
              class={isPassed ? 'passed' : undefined}
              aria-current={lesson === current ? 'step' : undefined}
              aria-label={say(isPassed ? 'lesson passed' : 'lesson', params)}
            >
              {isPassed ? '✓' : say('{number}', params)}
            </a>
          </li>
        );
      })}
    </ol>
  );
}
