// A file of its own in the build too, so that a page that needs only this does not download the bots.
import type { Contract, GameDescription } from '@manyhands/core';

/**
 * A game's variants, with the options that the teacher has announced under their own. A game that has none gets one
 * with no name. As a variant's, the options go into each replay, which therefore outlives the contract.
 */
export function variantsUnder(
  contract: Contract | undefined,
  id: string,
  variants?: GameDescription['variants'],
): GameDescription['variants'] {
  if (!contract || !Object.hasOwn(contract.options, id)) return variants;
  const given = Object.entries(variants ?? {});
  const all = given.length > 0 ? given : [['', {}] as const];
  return Object.fromEntries(all.map(([name, options]) => [name, { ...contract.options[id], ...options }]));
}

export const underContract = <Description extends GameDescription>(
  description: Description,
  contract: Contract | undefined,
): Description => ({
  ...description,
  variants: variantsUnder(contract, description.game?.id, description.variants),
});
