import type { Command } from 'commander';

export function buildCommand(_program: Command): void {}
