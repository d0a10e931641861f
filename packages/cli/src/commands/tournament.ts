import type { Command } from 'commander';

export function tournamentCommand(_program: Command): void {}
