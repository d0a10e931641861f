// Tests that are taken in order. After the first that fails, the rest wait for their turn.
import { test } from 'node:test';

/** `list` has a function for each step, by its title. The step is done when the function throws no error. */
export function steps(list) {
  const all = Object.entries(list);
  let isStuck = false;
  for (const [index, [title, check]] of all.entries()) {
    test(`Step ${index + 1} of ${all.length}: ${title}`, async (t) => {
      if (isStuck) return t.skip();
      isStuck = true;
      await check();
      isStuck = false;
    });
  }
}
