import { type CheckSettings, checkPackage, type Report } from '@manyhands/checker';
import { buildDist } from '../tools/dist.ts';
import { PROJECT } from '../tools/mirror.ts';

export async function check(settings: CheckSettings): Promise<Report> {
  await buildDist();
  return checkPackage(PROJECT, settings);
}
