import { Ask, NameField } from './ask.tsx';
import type { PanelProps } from './words.tsx';

interface ToolbarProps extends PanelProps {
  /** How many commits wait each way, if there is a shared repository. A word stands for a number that is not known. */
  counts?: { pull: number | string; push: number };
}

export function Toolbar({ own, counts, say, act }: ToolbarProps) {
  const { branch = '' } = own;
  const branches = [
    ...new Set([...own.tips.keys()].map((name) => name.replace(/^origin\//, '')).concat(branch || [])),
  ];
  const others = [...own.tips.keys()].filter((name) => name !== branch && name !== `origin/${branch}`);

  return (
    <div class="row toolbar">
      <label class="row">
        {say('branch')}
        <select
          data-git="switch"
          value={branch}
          onChange={({ currentTarget }) => act({ switch: currentTarget.value })}
        >
          {!branch && <option value="">{say('no-branch')}</option>}
          {branches.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Ask
        name="branch"
        opener={say('new-branch')}
        question={say('branch-name')}
        confirm={say('create')}
        say={say}
        answer={(name) => act({ branch: name })}
      >
        <NameField />
      </Ask>
      {branch && others.length > 0 && (
        <Ask
          name="merge"
          opener={say('merge')}
          question={say('merge-into', { branch })}
          confirm={say('merge')}
          say={say}
          answer={(name) => act({ merge: name })}
        >
          <select name="answer">
            {others.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Ask>
      )}
      {counts &&
        (['pull', 'push'] as const).map((step) => (
          <button key={step} type="button" data-git={step} onClick={() => act(step)}>
            <span aria-hidden="true">{step === 'pull' ? '↓' : '↑'}</span>
            {say(step)}
            {counts[step] !== 0 && <span class="count">{counts[step]}</span>}
          </button>
        ))}
    </div>
  );
}
