// Downloaded only for a replay's chart, or for a game that has no bots.
export { estimateChances, searchBot, sketchChances, withGeneralBots } from '@manyhands/arena';
