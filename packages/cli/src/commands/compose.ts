import type { Command } from 'commander';

export function composeCommand(_program: Command): void {}
