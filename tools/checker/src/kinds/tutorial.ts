import { checkEngineFiles } from '../engine.ts';
import { finding } from '../finding.ts';
import type { Subject } from '../subject.ts';

export async function checkTutorials({ root, language, problem, note, provide }: Subject): Promise<void> {
  const { checkTutorial } = await import('@manyhands/tutorial-player/check');
  const { lessons, problems, notes } = await checkTutorial(root.folder, '', language, checkEngineFiles);
  for (const { message, file, line } of problems)
    problem(finding('lesson', { reason: message }, { file, line }));
  for (const { message, file } of notes) note(finding('lesson', { reason: message }, { file }));
  if (problems.length === 0) note(finding('lessons-proved', { count: lessons }));
  if (lessons > 0) provide({ role: 'tutorial', entry: '.', export: '*' });
}
