import type { Lab } from '../lab.ts';
import type { Subject } from '../subject.ts';

/**
 * An engine that refuses a paid order has a mistake about coins. But if it gives each order the same answer at all
 * times, it counts no coins, and has yet to finish its first step. This listens to the lab to tell the two apart.
 */
export function watchTraining(subject: Subject, lab: Lab): [Subject, Lab] {
  const answers = new Map<string, boolean>();
  let [hasTrained, countsCoins] = [false, false];
  const run: Lab['run'] = <Value>(name: string, ...args: unknown[]) => {
    const result = lab.run<Value>(name, ...args);
    const json = result.ok && (result.value as { json?: string } | undefined)?.json;
    if (json === 'true' || json === 'false') {
      const [order, isTrained] = [JSON.stringify(args), json === 'true'];
      countsCoins ||= answers.get(order) === !isTrained;
      hasTrained ||= isTrained;
      answers.set(order, isTrained);
    }
    return result;
  };
  const problem: Subject['problem'] = (found) =>
    subject.problem(
      found.code === 'order-refused' && !countsCoins
        ? { code: hasTrained ? 'trains-only-some' : 'never-trains', calls: found.calls }
        : found,
    );
  return [{ ...subject, problem }, Object.assign(Object.create(lab), { run })];
}
