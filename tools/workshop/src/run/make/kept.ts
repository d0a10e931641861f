import { type CheckSettings, checkPackage } from '@manyhands/checker';
import type { Contract } from '@manyhands/core';
import { PROJECT } from '../../tools/mirror.ts';

/** The contract that an installed package's engine keeps. Nothing if it has no engine. */
export async function keptContract({
  name,
  ...terms
}: CheckSettings & { name: string }): Promise<Contract | undefined> {
  const { provides, keeps = terms.contracts?.at(-1) } = await checkPackage(
    `${PROJECT}/node_modules/${name}`,
    terms,
  );
  const hasEngine = provides.some(({ role }) => role === 'engine');
  return hasEngine && keeps ? { options: keeps.options, require: keeps.require } : undefined;
}
