export { type Chances, type ChancesSettings, estimateChances } from './chances.ts';
export { botsByName, capOf, settingsOf, underContract, variantsUnder, withGeneralBots } from './described.ts';
export { type Fault, type MatchResult, type PlayMatchSettings, playMatch } from './play.ts';
export { randomBot } from './random.ts';
export { type SearchSettings, searchBot } from './search.ts';
export { type WinShare, winShare } from './share.ts';
