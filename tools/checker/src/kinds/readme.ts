import { readdirSync } from 'node:fs';
import { fileIn, type Package, readText } from '../bundle/packages.ts';
import { type Finding, finding } from '../finding.ts';

const MOST_CHARACTERS = 50_000;

const FENCED = /^[ \t>]*(```|~~~).*\r?\n\s*(?!```|~~~)\S/m;
const INDENTED = /\n[ \t]*\r?\n( {4}|\t)[ \t]*[^\s*+-]/;
const CALL = /\b(teach|get_status|add_event)\(/;
const COMMAND = /`(npx |npm |pnpm |node |manyhands )[^`]*`/;

export function readReadme(root: Package): string | undefined {
  const names = readdirSync(root.folder).filter((name) => /^readme(\.(md|markdown|txt))*$/i.test(name));
  const file = names.map((name) => fileIn(root, name)).find(Boolean);
  return file && readText(file).slice(0, MOST_CHARACTERS);
}

export function checkReadme(text: string | undefined, kind: string): Finding[] {
  if (text === undefined) return [finding(kind === 'art' ? 'readme-art' : 'readme-missing')];
  const file = { file: 'README.md' };
  // Art takes no programming, so some words or a picture under the title are its example.
  if (kind === 'art') return /^[^#\n]*\p{L}/mu.test(text) ? [] : [finding('readme-art', undefined, file)];
  const forms = [FENCED, INDENTED, kind === 'app' || kind === 'tutorial' ? COMMAND : CALL];
  return forms.some((form) => form.test(text)) ? [] : [finding('readme-no-example', undefined, file)];
}
