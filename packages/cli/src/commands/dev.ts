import type { Command } from 'commander';

export function devCommand(_program: Command): void {}
