// What a class asks of a package: from a class folder, or as this computer last heard it from the server.

import type { CheckSettings } from '@manyhands/checker';
import type { AnnouncedContract, Answer } from '@manyhands/course/folder';
import { readManifest } from '@manyhands/package-format/node';
import { say } from './language.ts';
import type { Known } from './points/known.ts';
import { projectFor } from './project.ts';

export interface Terms extends Pick<CheckSettings, 'contracts' | 'kinds' | 'checks'> {
  /** Until the package's level closed, oldest first. */
  contracts: AnnouncedContract[];
  /** Since then. */
  later: AnnouncedContract[];
  answers: Answer[];
}

/** A fault in an announcement is told, and the last good contract holds, as it does on the server. */
export async function readClassRules(classFolder: string, encoding?: string) {
  const { answersOf, contractsUntil, readSetup, standingAnnouncements } = await import(
    '@manyhands/course/folder'
  );
  const setup = await readSetup(classFolder, { encoding, mayHaveNobody: true });
  const { announcements, isContractSound } = standingAnnouncements(
    classFolder,
    setup.course,
    (error, isOfContract) => {
      if (isOfContract) console.error(say('contract.last-good', { reason: error }));
    },
  );
  return {
    ...setup,
    announcements,
    isContractSound,
    answers: answersOf(setup),
    contracts: contractsUntil(announcements, Date.now()),
  };
}

/** A package whose `package.json` cannot be read is for the command itself to tell of. */
function identityOf(folder: string): { name: string; kind: string } {
  try {
    const { name, manyhands } = readManifest(folder);
    return { name: `${name}`, kind: `${manyhands?.kind}` };
  } catch {
    return { name: '', kind: '' };
  }
}

/** `classFolder` comes before what is `known`. With neither, the standard contract holds. */
export async function termsFor(folder: string, known?: Known, classFolder?: string): Promise<Terms> {
  const { contractsFor } = await import('@manyhands/course/folder');
  const rules = classFolder === undefined ? undefined : await readClassRules(classFolder);
  const { course, contracts = [], answers = [] } = rules ?? known ?? {};
  return {
    ...contractsFor(rules ?? { course }, contracts, identityOf(folder)),
    answers,
    ...(await projectFor(course, known, classFolder)),
  };
}
