// Serves the kit's pages and a live copy of the sample class at one address.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, makeSampleClass } from './sample-class.js';
import { root } from './workspace.js';

const host = process.env.HOST || '127.0.0.1';
const port = process.env.PORT || '4173';

// A browser keeps work by address, so each port has a class of its own, and one at a chance port is not kept.
const scratch = port === '0' ? mkdtempSync(join(tmpdir(), 'manyhands-')) : join(root, '.scratch');
if (port === '0') process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const folder = join(scratch, `sample-class-${Number(port)}`);
if (!existsSync(folder)) makeSampleClass(folder);

process.argv.splice(1, Infinity, cli, 'class', 'serve', folder, '--sample', '--host', host, '--port', port);
await import(pathToFileURL(cli).href);
