import type { connect } from '@manyhands/class-server/student';
import { say } from '../language.ts';
import { plain } from '../make/terminal.ts';

const MARKS = { passed: '✓', failed: '✗', skipped: '-', todo: '-' };

/** Waits for the tests that only the server has, and tells how each went. */
export async function tellPrivateVerdicts(
  server: ReturnType<typeof connect>,
  name: string,
  version: string,
): Promise<void> {
  console.log(say('private.waiting'));
  // The package is in, so a server that has gone away since must not make this look like a failure.
  const verdicts = (await server.verdicts(name, version).catch(() => undefined))?.filter(
    ({ isPrivate }) => isPrivate,
  );
  if (!verdicts?.length)
    return console.log(say('private.later', { url: `${server.url}gallery/package/${name}` }));
  for (const { name: test, outcome } of verdicts) console.log(`  ${MARKS[outcome]} ${plain(test)}`);
  console.log(
    say(verdicts.some(({ outcome }) => outcome === 'failed') ? 'private.failed' : 'private.passed'),
  );
}
