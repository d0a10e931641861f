// Ways to give a classmate's module another structure, with no change to what it does.
import type { Files } from './class-folder.ts';

/** Each statement that starts at the margin, with all that it holds. */
const unitsOf = (code: string) => code.split(/^(?=[a-zA-Z])/m).filter((unit) => /^[a-zA-Z]/.test(unit));

/** Makes the top-level names that a pattern declares into members of an object. */
function moveInto(holder: string, declared: RegExp, code: string): string {
  const names = [...code.matchAll(declared)].map(([, name]) => name).join('|') || '$^';
  return code
    .replace(declared, (whole, name) => (whole.includes('function') ? `${name} = function` : name))
    .replace(RegExp(`(?<=\\{ (?:\\w+, )*)(${names})(?=(?:, \\w+)* \\})`, 'g'), '$1 : $1')
    .replace(RegExp(`(?<![\\w'"]|[^.]\\.)(${names})\\b(?! ?:|['"])`, 'g'), `${holder}.$1`);
}

const VARIABLES = /^(?:const|let) (\w+)/gm;
const EVERYTHING = /^(?:export )?(?:const|let|function) (\w+)/gm;

const inFiles = (units: string[], head = ''): Files => ({
  'index.js': units.map((_, at) => `export * from './part${at}.js';\n`).join(''),
  ...Object.fromEntries(units.map((unit, at) => [`part${at}.js`, head + unit])),
});

export const apart = (code: string): Files => inFiles(unitsOf(code));

const asMethod = (unit: string, at: number) =>
  `export class Part${at} extends Base {\n${/^this\.\w+ = function/.test(unit) ? unit.replace(/^this\.(\w+) = function/, '$1') : `start() {\n${unit}}`}\n}\n`;

export const RESTRUCTURINGS: Record<string, (code: string) => Files> = {
  'its variables in an object, and each function in a file': (code) =>
    inFiles(unitsOf(moveInto('G', VARIABLES, code)), "import { G } from './state.js';\n"),
  'all in a namespace, in files, in reverse order': (code) =>
    inFiles(
      unitsOf(moveInto('Game.parts', EVERYTHING, code)).reverse(),
      "import { Game } from './game.js';\n",
    ),
  'its functions as methods, in files': (code) =>
    inFiles(unitsOf(moveInto('this', EVERYTHING, code)).map(asMethod)),
  'its functions as methods, in reverse order': (code) => ({
    'index.js': unitsOf(moveInto('this', EVERYTHING, code))
      .map(asMethod)
      .reverse()
      .join(''),
  }),
};
