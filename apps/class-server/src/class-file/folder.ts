import { resolve } from 'node:path';
import { standingAnnouncements } from '@manyhands/course/folder';
import { writeWhole } from '@manyhands/files';
import { InputError, messageOf, type Wording, withoutIsolates } from '@manyhands/languages';
import { contractsOf, laterContractsOf } from '../contracts.ts';
import { Refusal } from '../errors.ts';
import { createBackground } from '../jobs/background.ts';
import type { ClassroomOptions } from '../options.ts';
import { phrase } from '../phrase.ts';
import { followProject, projectTerms } from '../project.ts';
import { openStockroom } from '../stockroom.ts';
import { describeClass, writeClassFile } from './write.ts';

/** Writes the class file of a class folder, whether or not a server is running. */
export async function packClass(
  options: ClassroomOptions & { out: string },
): Promise<{ packages: number; bytes: number }> {
  const folder = resolve(options.folder);
  const log = (news: Wording) => options.log?.(withoutIsolates(messageOf(news, options.language)));
  const stock = await openStockroom(folder, { ...options, log });
  try {
    if (stock.fault) log(stock.fault);
    const { course } = stock.setup();
    const { announcements } = standingAnnouncements(folder, course, (error, isOfContract) => {
      if (isOfContract) log([error, ' ', phrase('log.last-contract')]);
    });
    const project = await followProject(folder)(course);
    project.faults.forEach(log);
    const setup = { ...stock.setup(), announcements, project };
    const background = createBackground({ ...options, folder, log }, stock.shelf, stock.receipts, {
      language: () => course.language,
      hasStudents: () => true,
      contractsOf: (release) => contractsOf(setup, release),
      laterContractsOf: (release) => laterContractsOf(setup, release),
      projectOf: (release) => projectTerms(project, release),
      onChecked() {},
    });
    const room = { ...stock, background, setup: () => setup };
    const described = await describeClass(room);
    const bytes = await writeClassFile(room, described);
    await writeWhole(options.out, bytes);
    return { packages: described.packages.length, bytes: bytes.length };
  } catch (error) {
    throw error instanceof Refusal ? new InputError(error.wording) : error;
  } finally {
    stock.close();
  }
}
