import { useState } from 'preact/hooks';
import type { Outlook } from '../classroom.ts';
import type { StartProps } from '../panel.ts';
import { en } from './messages/en.ts';
import { Naming } from './naming.tsx';
import { doubtsAbout, type Start, starterOf, startsOf } from './starts.ts';
import { sayIn } from './words.ts';

const isKey = (key: string): key is keyof typeof en => Object.hasOwn(en, key);

/** A card for each start that the class's levels have. */
export function NewProjects({
  outlook,
  taken,
  ...props
}: StartProps & { outlook: Outlook; taken: string[] }) {
  const say = sayIn(props.language);
  const [chosen, choose] = useState<{ start: Start; title: string; doubts: string[] }>();

  const cards = outlook.course.levels.flatMap(({ id, kinds }) => {
    const { isClosed, isEarly, isOneTooMany } = doubtsAbout(
      outlook,
      id,
      props.classroom.student.members.length,
    );
    const doubts = [
      ...(isClosed ? [say('level.closed')] : []),
      ...(isEarly ? [say('level.early')] : []),
      ...(isOneTooMany ? [say('level.used-up')] : []),
    ];
    return kinds
      .flatMap((kind) => startsOf(outlook, kind))
      .map((start) => {
        const [key, hint] = [`start.${start.template}`, `start.${start.template}.hint`];
        const words =
          isKey(key) && isKey(hint)
            ? { title: say(key), hint: say(hint) }
            : {
                title: start.kind,
                hint: say(starterOf(outlook, start.kind) ? 'start.teachers' : 'start.bare'),
              };
        return { start, doubts, isClosed, ...words };
      });
  });

  return (
    <section class="stack">
      <h2>{say('new')}</h2>
      <ul class="start-cards">
        {cards.map((card) => (
          <li key={`${card.start.kind} ${card.start.template}`}>
            <button
              type="button"
              class={`start-card start-kind-${card.start.kind}`}
              data-start={card.start.template ?? `own-${card.start.kind}`}
              onClick={() => choose(card)}
            >
              <bdi>{card.title}</bdi>
              <span class="quiet">{card.isClosed ? say('level.is-closed') : card.hint}</span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <Naming {...props} {...chosen} outlook={outlook} taken={taken} onClose={() => choose(undefined)} />
      )}
    </section>
  );
}
