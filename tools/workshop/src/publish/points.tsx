import type { Outlook } from '../classroom.ts';
import { type Files, manifestOf } from '../files.ts';
import type { PanelProps } from '../panel.ts';
import type { Prepared } from './prepare.ts';
import { sayIn } from './words.ts';

/** From `/api/forecast`. */
export interface Foreseen {
  costs: { rule: string; holds: boolean; message: string }[];
  uses: { name: string; state: 'unmodified' | 'edited' }[];
  git?: { without: string[] };
}

const NEEDS_OWN_WORK = /^(no-original-file|thin-work|padded-work)$/;

type Props = PanelProps & { prepared: Prepared; foreseen?: Foreseen; outlook: Outlook };

/** Where a student's own work goes. An app that is only a config has no code to add to. */
function ownWorkIn(files: Files) {
  const kind = manifestOf(files)?.manyhands?.kind;
  if (kind === 'art' || kind === 'tutorial') return kind;
  return kind === 'app' && files.has('config.js') && !files.has('extend.js') ? 'config' : 'code';
}

function aboutGit({ prepared: { git }, foreseen, outlook, classroom, language }: Props): string[] {
  const say = sayIn(language);
  if (!git) return [say('git.unreadable')];
  const earns = outlook.course.points.git > 0;
  const without = (git.hasCommits ? (foreseen?.git?.without ?? []) : []).map((id) => {
    const hasEmail = outlook.members.some((member) => member.id === id && member.emails.length > 0);
    return say(
      !hasEmail ? 'git.no-email' : id === classroom.student.id ? 'git.not-yours' : 'git.not-partners',
      { id },
    );
  });
  const lacksPoints = earns && !git.hasCommits && foreseen?.git?.without.length !== 0;
  return [
    ...(git.isBehind ? [say('git.behind')] : []),
    ...(git.isVisiting ? [say('git.visiting')] : []),
    ...(lacksPoints ? [say('git.none', { points: outlook.course.points.git })] : []),
    ...without,
    ...(git.hasCommits && git.uncommitted.some((path) => path !== 'package.json')
      ? [say('git.uncommitted')]
      : []),
  ];
}

/** What the package would earn, and whatever would cost points. */
export function Points(props: Props) {
  const { prepared, foreseen, outlook, language, showPanel } = props;
  const say = sayIn(language);
  const { costs = [], uses = [] } = foreseen ?? {};
  const git = aboutGit(props);
  const isHeld = costs.some(({ holds }) => holds);
  const isClean =
    foreseen && costs.length + git.length === 0 && uses.every(({ state }) => state === 'unmodified');
  return (
    <ul class="publish-notes" aria-label={say('points')}>
      {isHeld && <li class="publish-bad">{say('held')}</li>}
      {costs.map(({ message, holds }) => (
        <li key={message} class={holds ? 'publish-bad' : 'publish-doubt'}>
          {message}
        </li>
      ))}
      {costs.some(({ rule }) => NEEDS_OWN_WORK.test(rule)) && (
        <li class="publish-doubt">
          {say('own-work')} {say(`own-work.${ownWorkIn(props.project.files())}`)}
        </li>
      )}
      {git.length > 0 && (
        <li class="publish-doubt stack">
          {git.map((words) => (
            <p key={words}>{words}</p>
          ))}
          <button type="button" onClick={() => showPanel('git')}>
            {say('to-git')}
          </button>
        </li>
      )}
      {prepared.warnings.map((warning) => (
        <li key={warning} class="publish-doubt">
          <pre>{warning}</pre>
        </li>
      ))}
      {uses.map(({ name, state }) => (
        <li key={name} class={state === 'edited' ? 'publish-doubt' : 'publish-good'}>
          {say(`use.${state}`, { name, ...outlook.course.points[state] })}
        </li>
      ))}
      {isClean && <li class="publish-good">{say('no-costs')}</li>}
    </ul>
  );
}
