/** The class contract's names for the seats. */
export const TEAMS: readonly string[] = ['first', 'second', 'third', 'fourth'];
