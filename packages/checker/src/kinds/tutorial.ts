import { finding } from '../finding.ts';
import type { Subject } from '../subject.ts';

export async function checkTutorials({ root, problem, note, provide, beat }: Subject): Promise<void> {
  // A lesson that hangs holds the thread, and so stops this timer too.
  const beating = setInterval(beat, 100);
  try {
    const { checkTutorial } = await import('@manyhands/tutorial-player/check');
    const { lessons, problems } = await checkTutorial(root.folder);
    for (const { message, file, line } of problems)
      problem(finding('lesson', { reason: message }, { file, line }));
    if (problems.length === 0) note(finding('lessons-proved', { count: lessons }));
    if (lessons > 0) provide({ role: 'tutorial', entry: '.', export: '*' });
  } finally {
    clearInterval(beating);
  }
}
