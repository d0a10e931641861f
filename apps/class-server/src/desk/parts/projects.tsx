import type { Student } from '@manyhands/course/folder';
import { Section as Panel } from '../../gallery/frame.tsx';
import { lookingUrl } from '../looking.ts';
import type { DeskVisit } from '../visit.ts';
import { Table } from './lists.tsx';

/** A student's projects in the workshop, each with a link that opens it for reading. */
export async function projectsPanel(visit: DeskVisit, student: Student) {
  const { say, desk } = visit;
  if (!desk.hasWorkshop) return null;
  const store = desk.workOf(student).projects;
  const projects = (await store.list()).projects.filter(({ isDeleted }) => !isDeleted);
  const url = lookingUrl(desk, visit.exchange, student);
  return (
    <Panel title={say('projects')}>
      {store
        .faults()
        .map(visit.tell)
        .map((fault) => (
          <p key={fault} class="alert">
            {fault}
          </p>
        ))}
      {projects.length > 0 && (
        <Table heads={[say('projects.name'), say('projects.kind'), say('projects.changed')]}>
          {projects
            .sort((a, b) => b.changed - a.changed)
            .map(({ id, name, kind, changed, isCopy }) => (
              <tr key={id}>
                <th scope="row">
                  <a href={`${url}#${id}`} target="_blank" rel="noreferrer">
                    <bdi>{name || id}</bdi>
                  </a>
                  {isCopy && <span class="quiet"> {say('projects.copy')}</span>}
                </th>
                <td>
                  <bdi>{kind}</bdi>
                </td>
                <td class="quiet">{visit.moment(changed)}</td>
              </tr>
            ))}
        </Table>
      )}
      <p class="quiet">{say(projects.length > 0 ? 'projects.hint' : 'projects.none')}</p>
    </Panel>
  );
}
