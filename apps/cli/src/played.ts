// Which contract a package is played by. An engine's buttons and prices must be those that it really keeps.

import { checkPackage } from '@manyhands/checker';
import type { Contract } from '@manyhands/core';
import { isKit, rolesOf } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import type { PackSettings } from '@manyhands/packed-games/node';
import type { Played } from '@manyhands/scaffold';
import { lastKnown } from './points/known.ts';
import { type Terms, termsFor } from './terms.ts';

/** Nothing if the package has no engine. */
async function keptBy(folder: string, { contracts, later }: Terms): Promise<Contract | undefined> {
  if (!rolesOf(readManifest(folder).manyhands?.kind).includes('engine')) return undefined;
  const { provides, keeps } = await checkPackage(folder, { contracts, later });
  return provides.some(({ role }) => role === 'engine') ? (keeps ?? contracts.at(-1)) : undefined;
}

/** The contract of a package, and of each classmate's engine that it lists. Nothing if none was announced. */
export async function playedBy(folder: string, terms: Terms): Promise<Played | undefined> {
  const last = terms.contracts.at(-1);
  if (!last) return undefined;
  const engines: Record<string, Contract> = {};
  for (const name of Object.keys({ ...readManifest(folder).dependencies }).filter((one) => !isKit(one))) {
    const installed = findInstalled(name, folder);
    const kept = installed && (await keptBy(installed, terms));
    if (kept) engines[name] = { options: kept.options, require: kept.require };
  }
  return { contract: { options: last.options, require: last.require }, engines };
}

/** For a package that is hosted from its folder, by the class that this computer last saw. */
export async function contractsToPlay(folder: string): Promise<Pick<PackSettings, 'contracts' | 'engines'>> {
  const terms = await termsFor(folder, lastKnown());
  const played = await playedBy(folder, terms);
  const own = (played || terms.later.length > 0) && ((await keptBy(folder, terms)) ?? played?.contract);
  const only = (contract: Contract) => [{ title: '', ...contract }];
  const engines = Object.entries({ ...played?.engines }).map(([name, kept]) => [name, only(kept)]);
  return { contracts: own ? only(own) : [], engines: Object.fromEntries(engines) };
}
