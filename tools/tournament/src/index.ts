export { saveTournament } from './report/folder.ts';
export { formatStandings } from './report/terminal.ts';
export { runTournament, titleOf } from './tournament.ts';
export type { Forfeit, GameRecord, LeftOut, Standing, Tournament, TournamentSettings } from './types.ts';
