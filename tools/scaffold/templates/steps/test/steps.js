// Tests that are taken in order. After the first that fails, the rest wait for their turn.
import { test } from 'node:test';

/**
 * `list` has a function for each step, by its title. The step is done when the function throws no error.
 * A mistake in a later step can stop an earlier one's test. Then the error has that later title as its `step`.
 */
export function steps(list) {
  const all = Object.entries(list);
  let stuck;
  for (const [index, [title, check]] of all.entries()) {
    test(`Step ${index + 1} of ${all.length}: ${title}`, async (t) => {
      try {
        if (!stuck) return await check();
      } catch (error) {
        stuck = { error, title: error?.step ?? title };
      }
      if (stuck.title === title) throw stuck.error;
      t.skip();
    });
  }
}
