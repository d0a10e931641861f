export {
  type Chances,
  type ChancesSettings,
  estimateChances,
  type SketchSettings,
  sketchChances,
} from './chances.ts';
export { underContract, variantsUnder } from './contract.ts';
export {
  botsByName,
  capOf,
  settingsOf,
  withGeneralBots,
} from './described.ts';
export { type Fault, type MatchResult, type PlayMatchSettings, playMatch } from './play.ts';
export { randomBot } from './random.ts';
export { type SearchSettings, searchBot } from './search/bot.ts';
export { type WinShare, winShare } from './share.ts';
