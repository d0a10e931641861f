import type { ComponentChildren } from 'preact';
import type { Problem } from '../problem.ts';
import type { Say } from './words.ts';

export function ProblemNote({
  problem,
  say,
  children,
}: {
  problem: Problem;
  say: Say;
  children?: ComponentChildren;
}) {
  return (
    <div class="problem" role="alert">
      <p>{say(problem.text.key, problem.text.params)}</p>
      {problem.message && (
        <pre lang="en" dir="ltr">
          {problem.message}
        </pre>
      )}
      {children}
    </div>
  );
}
