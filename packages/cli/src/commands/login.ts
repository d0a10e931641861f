import type { Command } from 'commander';

export function loginCommand(_program: Command): void {}
