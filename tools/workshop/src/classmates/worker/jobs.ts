import { changedFiles, PROJECT } from '../../tools/mirror.ts';
import type { Shop } from '../offer.ts';
import { composeIn } from './compose.ts';
import { offersIn } from './offers.ts';
import { applyPatches, makePatch } from './patches.ts';

export const classmatesJobs = {
  applyPatches,
  makePatch,
  offers: async (shop: Shop) => offersIn(PROJECT, shop),
  async compose({ shop, name, isAdded }: { shop: Shop; name: string; isAdded: boolean }) {
    return { remarks: await composeIn(PROJECT, shop, name, isAdded), changes: changedFiles() };
  },
};
