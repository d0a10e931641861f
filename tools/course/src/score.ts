import type { Notes } from './model.ts';
import { readClass, type ScoreOptions } from './read/class-folder.ts';
import { readHistories } from './read/histories.ts';
import { applyRules, type Scores } from './rules/apply-rules.ts';
import { findUses } from './uses/find-uses.ts';

/** Scores a class folder. A fault in the teacher's files is an `InputError`; one in a student's is a finding. */
export async function scoreClass(folder: string, options: ScoreOptions = {}): Promise<Scores> {
  const notes: Notes = { findings: [], warnings: [] };
  const facts = await readClass(folder, options, notes);
  await readHistories(facts.everything, facts.students, facts.root);
  return applyRules(facts, await findUses(facts, options, notes), notes);
}
