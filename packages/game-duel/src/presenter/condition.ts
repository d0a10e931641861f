import type { Castle, DuelView } from '../types.ts';

const HIT_MS = 400;

/** How a castle looks, in pictures and in characters alike. */
export function conditionOf(
  view: DuelView,
  { health, hitAt }: Castle,
): 'whole' | 'damaged' | 'hit' | 'ruined' {
  if (health <= 0) return 'ruined';
  if (hitAt !== null && view.time - hitAt < HIT_MS) return 'hit';
  return health > view.rules.health / 2 ? 'whole' : 'damaged';
}
