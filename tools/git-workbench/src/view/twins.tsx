import type { Step } from '../scenario.ts';
import type { Say } from './words.tsx';

/** Each action's name in GitHub Desktop and in VS Code, left in English as those programs show it. */
const TWINS = {
  changes: ['Changes', 'Source Control › Changes'],
  commit: ['Summary › Commit to main', 'Source Control › + › Commit'],
  discard: ['Changes › Discard Changes', 'Source Control › Discard Changes'],
  history: ['History', 'Source Control › Graph'],
  visit: ['History › Checkout Commit', 'Graph › Checkout (Detached)'],
  revert: ['History › Revert Changes in Commit', 'Terminal › git revert'],
  'new-branch': ['Current Branch › New Branch', 'Git: Create Branch…'],
  branch: ['Current Branch', 'Git: Checkout to…'],
  merge: ['Current Branch › Choose a branch to merge into main', 'Git: Merge…'],
  resolve: [
    'Open in Visual Studio Code › Continue Merge',
    'Accept Current Change, Accept Incoming Change, Accept Both Changes',
  ],
  abort: ['Abort Merge', 'Git: Abort Merge'],
  push: ['Push origin', 'Git: Push'],
  pull: ['Fetch origin › Pull origin', 'Git: Pull'],
} as const;
type Action = keyof typeof TWINS;

function actionOf(step: Step): Action | undefined {
  if (typeof step === 'string') return step;
  if ('branch' in step) return 'new-branch';
  if ('switch' in step) return 'branch';
  return Object.keys(step).find((key): key is Action => key in TWINS);
}

export function Twin({ step }: { step: Step }) {
  const [desktop, code] = TWINS[actionOf(step) ?? 'changes'];
  return (
    <p class="twin" lang="en">
      <bdi>
        GitHub Desktop: <b>{desktop}</b>
      </bdi>{' '}
      <bdi>
        VS Code: <b>{code}</b>
      </bdi>
    </p>
  );
}

export function TwinTable({ say }: { say: Say }) {
  return (
    <details class="twins">
      <summary>{say('twins')}</summary>
      <table>
        <tr>
          <th scope="col">{say('here')}</th>
          <th scope="col">GitHub Desktop</th>
          <th scope="col">VS Code</th>
        </tr>
        {Object.entries(TWINS).map(([action, names]) => (
          <tr key={action}>
            <th scope="row">{say(action as Action)}</th>
            {names.map((name) => (
              <td key={name} lang="en">
                <bdi>{name}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </table>
    </details>
  );
}
