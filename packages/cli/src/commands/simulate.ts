import type { Command } from 'commander';

export function simulateCommand(_program: Command): void {}
