import type { Contract } from '@manyhands/core';
import { CLASSIC_GAME } from '../compose/kit-game.ts';
import type { Files } from './vendor.ts';

interface Numbers {
  health?: number;
  distance?: number;
  income?: number;
  soldiers?: Record<string, { cost: number; power: number; speed?: number }>;
}

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** A soldier's id is the teacher's text, and goes into code. */
const quoted = (text: string) => `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;

/** Writes the class's numbers and further functions into the engine template's files. */
export function followContract(files: Files, contract: Contract): void {
  const change = (path: string, from: string | RegExp, to: string) =>
    files.set(
      path,
      `${files.get(path)}`.replace(from, () => to),
    );
  const { soldiers, ...numbers }: Numbers = contract.options[CLASSIC_GAME.id] ?? {};
  for (const name of ['health', 'distance', 'income'] as const)
    if (numbers[name] !== undefined)
      change('numbers.js', new RegExp(`(?<=^  ${name}: )\\d+`, 'm'), `${Number(numbers[name])}`);

  const kinds = Object.entries(soldiers ?? {}).sort(([, a], [, b]) => a.cost - b.cost);
  const lines = kinds.map(
    ([id, { cost, power, speed = 1 }]) =>
      `    ${quoted(id)}: { cost: ${Number(cost)}, power: ${Number(power)}, speed: ${Number(speed)} },\n`,
  );
  if (kinds[0]) {
    change('numbers.js', /(^ {4}.*\r?\n)+/m, lines.join(''));
    change('README.md', "'3'", quoted(kinds[0][0]));
  }

  for (const name of new Set(contract.require)) {
    if (!NAME.test(name))
      throw new TypeError(`A contract requires "${name}", which is no name of a function.`);
    if (`${files.get('index.js')}`.includes(`function ${name}(`)) continue;
    change(
      'index.js',
      /$/,
      `\n// Your teacher requires this too. The announcement says what it must do.\nexport function ${name}() {}\n`,
    );
  }
}
