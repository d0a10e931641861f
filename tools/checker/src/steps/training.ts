import type { Lab } from '../lab.ts';
import type { Subject } from '../subject.ts';

/**
 * An engine that refuses a paid order has a mistake about coins. But if it never says `true` at all, as the template
 * does not, it has yet to take its first step. This listens to the lab's answers to tell the two apart.
 */
export function watchTraining(subject: Subject, lab: Lab): [Subject, Lab] {
  let hasTrained = false;
  const run: Lab['run'] = <Value>(name: string, ...args: unknown[]) => {
    const result = lab.run<Value>(name, ...args);
    hasTrained ||= result.ok && (result.value as { json?: string } | undefined)?.json === 'true';
    return result;
  };
  const problem: Subject['problem'] = (found) =>
    subject.problem(
      found.code === 'order-refused' && !hasTrained ? { code: 'never-trains', calls: found.calls } : found,
    );
  return [{ ...subject, problem }, Object.assign(Object.create(lab), { run })];
}
