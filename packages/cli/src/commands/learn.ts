import type { Command } from 'commander';

export function learnCommand(_program: Command): void {}
