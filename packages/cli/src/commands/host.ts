import type { Command } from 'commander';

export function hostCommand(_program: Command): void {}
