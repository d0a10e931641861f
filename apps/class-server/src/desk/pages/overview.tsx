import { isUntouched } from '@manyhands/course/edit';
import { isKit } from '@manyhands/package-format';
import { Section as Panel } from '../../gallery/frame.tsx';
import { Now } from '../../gallery/now.tsx';
import { Frame, waitingOf } from '../parts/frame.tsx';
import { PackageLink, StudentLink } from '../parts/lists.tsx';
import { type Progress, progressOf, STEPS } from '../progress.ts';
import { type DeskVisit, deskUrl, type Section } from '../visit.ts';
import { Reach } from './slips.tsx';
import { Welcome } from './welcome.tsx';

const SHOWN = 8;

function ToDo({ visit, progress }: { visit: DeskVisit; progress: Progress[] }) {
  const { say, course } = visit;
  const { findings, requests } = waitingOf(visit);
  const slipless = progress.filter(({ hasSlip }) => !hasSlip).length;
  const hasWindows = course.levels.some(({ opens, closes }) => (opens ?? closes) !== undefined);
  const jobs = [
    progress.length === 0 && ['/roster', say('todo.roster')],
    !hasWindows && ['/course#levels', say('todo.windows')],
    slipless > 0 && ['/slips', say('todo.slips', { count: slipless })],
    findings > 0 && ['/findings', say('todo.findings', { count: findings })],
    requests > 0 && ['/requests', say('todo.requests', { count: requests })],
  ].filter((job) => job !== false);
  return (
    <Panel title={say('todo')}>
      {jobs.length === 0 && <p class="quiet">{say('todo.none')}</p>}
      {jobs.map(([path, text]) => (
        <a key={text} href={`/desk${path}`}>
          {text}
        </a>
      ))}
    </Panel>
  );
}

function Overview({ visit }: { visit: DeskVisit }) {
  const { say, number, room } = visit;
  const progress = progressOf(visit);
  const stuck = progress.filter((one) => one.stuck.length > 0);
  const latest = room.shelf
    .published()
    .toSorted((a, b) => b.time - a.time)
    .slice(0, SHOWN);
  return (
    <Frame visit={visit} title={say('place.overview')} refreshSeconds={30}>
      <Reach visit={visit} />
      <div class="figures">
        {STEPS.map((step) => {
          const count = progress.filter(({ reached }) => reached[step]).length;
          return (
            <a key={step} class="panel" href={deskUrl('/students', { show: `not-${step}` })}>
              <span>{say(`step.${step}`)}</span>
              <b>{say('of', { count, all: progress.length })}</b>
              <progress max={progress.length || 1} value={count} aria-hidden="true" />
            </a>
          );
        })}
      </div>
      <div class="halves">
        <ToDo visit={visit} progress={progress} />
        <Panel title={say('stuck')}>
          {stuck.length === 0 && <p class="quiet">{say('stuck.none')}</p>}
          {stuck.slice(0, SHOWN).map(({ student, stuck: [why] }) => (
            <div key={student.id}>
              <StudentLink student={student} />
              <p class="quiet">{why}</p>
            </div>
          ))}
          {stuck.length > SHOWN && (
            <a href={deskUrl('/students', { show: 'stuck' })}>{`${say('all')} (${number(stuck.length)})`}</a>
          )}
        </Panel>
        {latest.length > 0 && (
          <Panel title={say('latest')}>
            {latest.map(({ name, version, time, file }) => (
              <p key={file} class="row apart">
                <span dir="ltr">
                  <PackageLink name={name} /> {version}
                </span>
                <span class="quiet">{visit.moment(room.receipts.timeOf(name, version) ?? time)}</span>
              </p>
            ))}
          </Panel>
        )}
        <Now visit={{ ...visit.gallery, student: undefined }} />
      </div>
    </Frame>
  );
}

export const overview: Section = {
  pages: {
    '': (visit) => {
      const { students, room } = visit;
      const isNew = students.length === 0 && room.shelf.names().every(isKit) && isUntouched(room.folder);
      return isNew ? <Welcome visit={visit} /> : <Overview visit={visit} />;
    },
  },
};
