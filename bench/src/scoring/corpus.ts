import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export interface Sample {
  /** The installed package that it comes from. */
  name: string;
  path: string;
  code: string;
}

const STORE = '../node_modules/.pnpm';

/** Every distinct, unminified script of the given size among the workspace's installed packages. */
export function installedCode(extension: RegExp, least: number, most: number): Sample[] {
  const seen = new Set<string>();
  return readdirSync(STORE)
    .sort()
    .flatMap((entry) => {
      const name = entry.replace(/(?<=.)@.*/, '').replace('+', '/');
      const folder = join(STORE, entry, 'node_modules', name);
      if (!existsSync(folder)) return [];
      return readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .filter((path) => extension.test(path) && !/\.d\.ts$|node_modules/.test(path))
        .sort()
        .flatMap((path) => {
          const file = statSync(join(folder, path));
          if (!file.isFile() || file.size < least || file.size > most) return [];
          const code = readFileSync(join(folder, path), 'utf8');
          if (seen.has(code) || /.{500}/.test(code)) return [];
          seen.add(code);
          return [{ name, path, code }];
        });
    });
}

/** A file of logic, and not a table, a list of exports or a page of comments or types. */
export function hasLogic({ code }: Sample): boolean {
  let [statements, branches] = [0, 0];
  const visit = (node: ts.Node) => {
    if (ts.isExpressionStatement(node) || ts.isVariableStatement(node) || ts.isReturnStatement(node))
      statements++;
    if (ts.isIfStatement(node) || ts.isIterationStatement(node, false)) branches++;
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('sample.ts', code, ts.ScriptTarget.Latest));
  return statements >= 25 && branches >= 4;
}

/** Packages of one scope or one stem, like lodash.union and lodash.flatten, are related. */
export const familyOf = ({ name }: Sample): string => name.replace(/^@/, '').split(/[/._-]/)[0] ?? name;
