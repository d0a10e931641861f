import type { StartProps } from '../panel.ts';
import { Fault, useTask } from '../task.tsx';
import { sayIn } from './words.ts';

/** The student's projects. Deleting asks nothing, since a project can be brought back. */
export function MyProjects({ projects, language }: StartProps) {
  const say = sayIn(language);
  const task = useTask();
  const all = projects.list();
  if (all.length === 0) return projects.isReadOnly ? <p>{say('none')}</p> : null;
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <section class="stack">
      <h2>{say(projects.isReadOnly ? 'theirs' : 'mine')}</h2>
      <ul class="start-cards">
        {all.map(({ id, name, kind, changed, isCopy }) => (
          <li key={id} class="start-mine">
            <a class={`button start-card start-kind-${kind}`} href={`#${id}`}>
              <bdi dir="ltr">{name || 'package.json'}</bdi>
              <span class="quiet">
                {isCopy ? say('copy', { time: when.format(changed) }) : when.format(changed)}
              </span>
            </a>
            {!projects.isReadOnly && (
              <button
                type="button"
                class="start-delete"
                aria-label={say('delete', { name })}
                title={say('delete', { name })}
                onClick={({ detail }) => detail < 2 && task.run(() => projects.remove(id))}
              >
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                  <path d="M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13" />
                </svg>
              </button>
            )}
          </li>
        ))}
      </ul>
      <Fault fault={task.fault} language={language} />
    </section>
  );
}
