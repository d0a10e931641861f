import type { Contract } from '@manyhands/core';
import { CLASSIC_GAME } from '../compose/kit-game.ts';
import { asJson } from '../json.ts';
import type { Files } from './vendor.ts';

interface Numbers {
  soldiers: Record<string, { cost: number; power: number; speed?: number }>;
}

const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u;

/** Writes the class's numbers and further functions into the engine template's files. */
export function followContract(files: Files, contract: Contract): void {
  const text = (path: string) => `${files.get(path)}`;
  const numbers: Numbers = { ...JSON.parse(text('numbers.json')), ...contract.options[CLASSIC_GAME.id] };
  const kinds = Object.entries(numbers.soldiers)
    .map(([id, { cost, power, speed = 1 }]) => [id, { cost, power, speed }] as const)
    .sort(([, a], [, b]) => a.cost - b.cost);
  const json = asJson({ ...numbers, soldiers: Object.fromEntries(kinds) });
  // A line for each soldier, as in the template.
  files.set(
    'numbers.json',
    json.replace(/\{\n {6}[^}]+\}/g, (kind) => kind.replace(/\s+/g, ' ')),
  );
  files.set(
    'README.md',
    text('README.md').replace(/(?<=teach\()'first', '3'/, () => `"first", ${JSON.stringify(kinds[0]?.[0])}`),
  );

  for (const name of contract.require) {
    if (!NAME.test(name))
      throw new TypeError(`A contract requires "${name}", which is no name of a function.`);
    if (text('index.js').includes(`export function ${name}(`)) continue;
    const [about, takes] =
      name === 'get_coins'
        ? ['It tells how many coins a team has now.', 'team_id']
        : ['The announcement says what it must do.', ''];
    files.set(
      'index.js',
      `${text('index.js')}\n// Your teacher requires this too. ${about}\nexport function ${name}(${takes}) {}\n`,
    );
  }
}
