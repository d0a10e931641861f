// Runs one of the workspace's built programs, and builds it first in a fresh clone.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, root } from './workspace.js';

const program = join(root, process.argv[2] ?? '');
if (!existsSync(program)) build();

// npm starts scripts in the repository's root, but the user's paths are relative to where they stand.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(1, 2, program);
await import(pathToFileURL(program).href);
