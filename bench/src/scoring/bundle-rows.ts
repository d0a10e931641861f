// Apps whose source uses an engine as it is, beside a bundle of that engine which may have been edited.
import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { minify_sync } from 'terser';
import { ownCode, submission } from '../../../tools/course/test/support/class-folder.ts';
import { isAsked, printRow, score } from './trials.ts';

const DUELS = '../tools/course/test/duels';
const PLACES_IN_EACH = 4;
const APP =
  'for (const button of document.forms) button.onclick = () => (button.count += 1) > 3 * button.size;';

const TOOLS: Record<string, (code: string) => string> = {
  'not minified': (code) => transformSync(code, { format: 'esm', treeShaking: true }).code,
  esbuild: (code) => transformSync(code, { format: 'esm', treeShaking: true, minify: true }).code,
  terser: (code) => minify_sync(code, { module: true }).code ?? '',
};

const pairs = (text: string) => Object.fromEntries(text.split(', ').map((pair) => pair.split(' ')));
const OTHER = pairs('+= -=, -= +=, <= <, >= >, < >, > >=, + -, - +, * /, === !==, !== ===, && ||, || &&');
const swap = (operator: string) => ` ${OTHER[operator.trim()]} `;
const STATEMENT = /^ +(?!const|let|return)[\w.[\]]+( [-+]?= .*|\(.*\));$/gm;

const EDITS: Record<string, [RegExp, (found: string) => string]> = {
  'a changed sum or order': [/ ([-+<>]=?|\*) /g, swap],
  'a changed condition': [/ (===|!==|&&|\|\|) /g, swap],
  'a removed statement': [STATEMENT, () => ';'],
  'an added statement': [STATEMENT, (line) => `${line} ${/\w+/.exec(line)?.[0]}.coins += 5;`],
};

function editsOf(code: string, [pattern, edit]: (typeof EDITS)[string]): string[] {
  const found = [...code.matchAll(pattern)];
  return found
    .filter((_, at) => at % Math.ceil(found.length / PLACES_IN_EACH) === 0)
    .map(({ 0: text, index }) => code.slice(0, index) + edit(text) + code.slice(index + text.length));
}

/** The engine as it is, and with all but its first export shaken out. */
const shaken = (code: string) => [code, code.replace(/(?<=^export [\s\S]*)^export (?=function)/gm, '')];

async function countFindings(engine: string, bundles: string[]): Promise<number> {
  const apps = bundles.map((bundle, at) => {
    const source = `import * as engine from '@sara/engine';\nstart(engine);\n${ownCode(`s${at}`)}`;
    const files = { 'index.js': source, 'dist/app.js': bundle };
    return submission(`@s${at}/app`, 'app', files, { dependencies: { '@sara/engine': '*' } });
  });
  const { findings } = await score(
    ['sara', ...apps.map((_, at) => `s${at}`)],
    [submission('@sara/engine', 'game', { 'index.js': engine }), ...apps],
  );
  return findings.filter(({ rule }) => rule === 'possible-edit').length;
}

export async function bundleRows(): Promise<void> {
  const engines = readdirSync(DUELS)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(`${DUELS}/${name}`, 'utf8').replace(/\/\/.*/g, ''));
  for (const [name, edit] of Object.entries({ ...EDITS, 'no edit': undefined })) {
    for (const [tool, build] of Object.entries(TOOLS)) {
      const label = `bundle: ${name}, ${tool}`;
      if (!isAsked(label)) continue;
      let [found, all] = [0, 0];
      for (const engine of engines) {
        const bundles = (edit ? editsOf(engine, edit) : shaken(engine)).map((code) => build(code + APP));
        found += await countFindings(engine, bundles);
        all += bundles.length;
      }
      printRow(label, found, all);
    }
  }
}
