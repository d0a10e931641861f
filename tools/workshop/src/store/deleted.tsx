import './store.css';
import { PROJECT_LIMITS } from '@manyhands/project-store/format';
import type { Projects } from '../project.ts';
import { Fault, useTask } from '../task.tsx';
import { useWatched } from './watched.ts';
import { sayIn } from './words.ts';

const KEPT_MS = PROJECT_LIMITS.days * 24 * 60 * 60_000;

/** The projects that can still be brought back, folded away. Nothing if there are none. */
export function Deleted({ projects, language }: { projects: Projects; language: string }) {
  useWatched(projects);
  const task = useTask();
  const say = sayIn(language);
  const deleted = projects.deleted();
  if (deleted.length === 0 || projects.isReadOnly) return null;
  const dayOf = (time: number) =>
    new Date(time).toLocaleDateString(language, { day: 'numeric', month: 'long' });
  return (
    <details class="deleted-projects">
      <summary>{say('deleted', { count: deleted.length })}</summary>
      <ul class="stack">
        {deleted.map(({ id, name, changed }) => (
          <li key={id} class="row">
            <code id={`deleted-${id}`}>{name}</code>
            <span class="quiet grow">{say('deleted-until', { day: dayOf(changed + KEPT_MS) })}</span>
            <button
              type="button"
              aria-describedby={`deleted-${id}`}
              onClick={() => task.run(() => projects.bringBack(id))}
            >
              {say('bring-back')}
            </button>
          </li>
        ))}
      </ul>
      <Fault fault={task.fault} language={language} />
    </details>
  );
}
