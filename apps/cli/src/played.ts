// Which contract a package is played by. An engine's buttons and prices must be those that it really keeps.

import { checkPackage, type TitledContract } from '@manyhands/checker';
import type { Contract } from '@manyhands/core';
import { isKit, rolesOf } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import type { Played } from '@manyhands/scaffold';
import { lastKnown } from './points/known.ts';
import { type Terms, termsFor } from './terms.ts';

/** Nothing if the package has no engine. */
async function keptBy(folder: string, contracts: Terms['contracts']): Promise<Contract | undefined> {
  if (!rolesOf(readManifest(folder).manyhands?.kind).includes('engine')) return undefined;
  const { provides, keeps } = await checkPackage(folder, { contracts });
  return provides.some(({ role }) => role === 'engine') ? (keeps ?? contracts.at(-1)) : undefined;
}

/** The contract of a package, and of each classmate's engine that it lists. Nothing if none was announced. */
export async function playedBy(folder: string, { contracts }: Terms): Promise<Played | undefined> {
  const last = contracts.at(-1);
  if (!last) return undefined;
  const engines: Record<string, Contract> = {};
  for (const name of Object.keys({ ...readManifest(folder).dependencies }).filter((one) => !isKit(one))) {
    const installed = findInstalled(name, folder);
    const kept = installed && (await keptBy(installed, contracts));
    if (kept) engines[name] = { options: kept.options, require: kept.require };
  }
  return { contract: { options: last.options, require: last.require }, engines };
}

/** For a package that is hosted from its folder, by the class that this computer last saw. */
export async function contractsToPlay(folder: string): Promise<TitledContract[]> {
  const terms = await termsFor(folder, lastKnown());
  const played = await playedBy(folder, terms);
  if (!played) return [];
  const [kept = played.contract] = Object.values({ ...played.engines });
  return [{ title: '', ...((await keptBy(folder, terms.contracts)) ?? kept) }];
}
