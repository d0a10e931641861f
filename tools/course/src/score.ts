import { openMemo } from './cache/memo.ts';
import type { Notes, Ruling } from './model.ts';
import { readClass, type ScoreOptions } from './read/class-folder.ts';
import { readHistories } from './read/histories.ts';
import { applyRules, type Scores } from './rules/apply-rules.ts';
import { findUses } from './uses/find-uses.ts';

/** A class whose submissions have been read and compared, which is nearly all the work of scoring it. */
export interface Scoring {
  /** Other rulings must extend the same windows, approve the same topics, deny the same zips and take down the same packages as the class's own. */
  under(rulings?: Ruling[]): Scores;
  /** Where each version of each package lies, from the class folder. */
  places: { name: string; place: string }[];
}

export async function openScoring(folder: string, options: ScoreOptions = {}): Promise<Scoring> {
  const notes: Notes = { findings: [], warnings: [] };
  const memo = openMemo(options.cache);
  const read = async () => {
    const facts = await readClass(folder, options, notes, memo);
    readHistories(facts.everything, facts.students, facts.root, memo);
    return { facts, usage: await findUses(facts, options, notes, memo) };
  };
  const { facts, usage } = await read().finally(memo.close);
  return {
    under: (rulings = facts.rulings) => applyRules({ ...facts, rulings }, usage, notes),
    places: facts.everything.flatMap(({ name, versions }) =>
      versions.map(({ upload }) => ({ name, place: upload.place })),
    ),
  };
}

/** Scores a class folder. A fault in the teacher's files is an `InputError`; one in a student's is a finding. */
export const scoreClass = async (folder: string, options: ScoreOptions = {}): Promise<Scores> =>
  (await openScoring(folder, options)).under();
