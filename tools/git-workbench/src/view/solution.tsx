import type { Step } from '../scenario.ts';
import { Diff } from './diff.tsx';
import type { Say } from './words.tsx';

function describe(step: Step, say: Say): string {
  if (typeof step === 'string') return say('do-press', { button: say(step) });
  if ('write' in step) return say('do-write', { file: step.write });
  if ('edit' in step) return say('do-edit', { file: step.edit });
  if ('create' in step) return say('do-create', { file: step.create });
  if ('delete' in step) return say('do-delete', { file: step.delete });
  if ('discard' in step) return say('do-discard', { file: step.discard });
  if ('resolve' in step) return say('do-resolve', { file: step.resolve, button: say(`keep-${step.keep}`) });
  if ('branch' in step) return say('do-branch', { branch: step.branch });
  if ('switch' in step) return say('do-switch', { branch: step.switch });
  if ('visit' in step) return say('do-visit', { commit: step.visit });
  if ('revert' in step) return say('do-revert', { commit: step.revert });
  if ('merge' in step) return say('do-merge', { branch: step.merge });
  return say(step.only ? 'do-commit-only' : 'do-commit', {
    message: step.commit,
    files: step.only?.join(', ') ?? '',
  });
}

interface SolutionProps {
  steps: Step[];
  /** How many steps the demonstration has taken, if one is running. */
  shown?: number;
  say: Say;
  next(): void;
  stop(): void;
}

export function Solution({ steps, shown, say, next, stop }: SolutionProps) {
  const isWatching = shown !== undefined;
  return (
    <section class="panel solution" aria-label={say('solution')}>
      <p class="title">{say('solution')}</p>
      <ol class="steps">
        {steps.map((step, index) => (
          <li key={index} aria-current={index + 1 === shown ? 'step' : undefined}>
            {describe(step, say)}
            {typeof step === 'object' && 'write' in step && <Diff after={step.text} say={say} />}
            {typeof step === 'object' && 'edit' in step && (
              <Diff before={step.from} after={step.to} say={say} />
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        <button
          type="button"
          class="primary"
          data-git="next-step"
          aria-disabled={shown === steps.length}
          onClick={next}
        >
          {say(isWatching ? 'next-step' : 'watch')}
        </button>
        {isWatching && (
          <button type="button" data-git="back-to-work" onClick={stop}>
            {say('back-to-work')}
          </button>
        )}
        {isWatching && <span class="quiet">{say('watching')}</span>}
      </div>
    </section>
  );
}
