// Which contract a package is played by. An engine's buttons and prices must be those that it really keeps.

import { checkPackage, type TitledContract } from '@manyhands/checker';
import { type Contract, STANDARD_CONTRACT } from '@manyhands/core';
import { isKit, rolesOf } from '@manyhands/package-format';
import { findInstalled, readManifest } from '@manyhands/package-format/node';
import { lastKnown } from './points/known.ts';
import { type Terms, termsFor } from './terms.ts';

/** Nothing if the package has no engine. */
async function keptBy(folder: string, contracts: Terms['contracts']): Promise<Contract | undefined> {
  if (!rolesOf(readManifest(folder).manyhands?.kind).includes('engine')) return undefined;
  const { provides, keeps } = await checkPackage(folder, { contracts });
  return provides.some(({ role }) => role === 'engine') ? (keeps ?? contracts.at(-1)) : undefined;
}

/** The contract of an app, and of each classmate's engine that it lists. With none announced, nothing is checked. */
export async function playedBy(folder: string, { contracts }: Terms) {
  const engines: Record<string, Contract> = {};
  const { dependencies = {} } = contracts.length > 0 ? readManifest(folder) : {};
  for (const name of Object.keys(dependencies).filter((one) => !isKit(one))) {
    const installed = findInstalled(name, folder);
    const kept = installed && (await keptBy(installed, contracts));
    if (kept) engines[name] = { options: kept.options, require: kept.require };
  }
  const { options, require } = contracts.at(-1) ?? STANDARD_CONTRACT;
  return { contract: { options, require }, engines };
}

/** For a package that is hosted from its folder, by the class that this computer last saw. */
export async function contractsToPlay(folder: string): Promise<TitledContract[]> {
  const terms = await termsFor(folder, lastKnown());
  if (terms.contracts.length === 0) return [];
  const { contract, engines } = await playedBy(folder, terms);
  return [
    { title: '', ...((await keptBy(folder, terms.contracts)) ?? Object.values(engines)[0] ?? contract) },
  ];
}
