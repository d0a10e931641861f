import type { Command } from 'commander';

export function artCommand(_program: Command): void {}
