export {
  type ClassicEvents,
  type ClassicSettings,
  createClassicEngine,
  type ReferenceEngine,
} from './classic/engine.ts';
export { type ClassicTableSettings, classicTable } from './classic/table.ts';
export { duel } from './duel.ts';
export { classOptions, type DuelOptions, standardOptions } from './options.ts';
export type { Castle, DuelAction, DuelEvents, DuelRules, DuelView, Soldier, SoldierKind } from './types.ts';
