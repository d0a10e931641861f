import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../model.ts';
import { type Announcement, readAnnouncements } from './announcements.ts';

/** Where the server keeps the announcements that change the contract, as they last were without a fault. */
export const lastGoodContract = (folder: string) => join(folder, 'server', 'last-good', 'contract.json');

function readLastGood(folder: string): Announcement[] | undefined {
  try {
    const { format, announcements } = JSON.parse(readFileSync(lastGoodContract(folder), 'utf8'));
    return format === 1 ? announcements.filter((one: Announcement) => one.change?.require) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The announcements that the class goes by, newest first. While one that changes the contract has a fault, those
 * that change it are as they last were good, so that a slip cannot undo a rule which students have obeyed.
 */
export function standingAnnouncements(
  folder: string,
  course: Course,
  onFault: (error: Error, isOfContract: boolean) => void,
): { announcements: Announcement[]; isContractSound: boolean } {
  let isContractSound = true;
  const read = readAnnouncements(folder, course, (error, isOfContract) => {
    isContractSound &&= !isOfContract;
    onFault(error, isOfContract);
  });
  const kept = isContractSound ? undefined : readLastGood(folder);
  const announcements = kept
    ? [...read.filter(({ change }) => !change), ...kept].sort((a, b) => b.time - a.time)
    : read;
  return { announcements, isContractSound };
}
