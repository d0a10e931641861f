// What a student might do to a copy. TypeScript's compiler does the work, and scoring does not use it.
import ts from 'typescript';

export type Random = () => number;

export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export const pick = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)] as T;

const parse = (code: string) => ts.createSourceFile('copy.js', code, ts.ScriptTarget.Latest, true);

/** Replaces stretches of code. `edit` gives, for a node, where one starts and ends and its new text. */
function rewrite(code: string, edit: (node: ts.Node) => [number, number, string] | undefined): string {
  const edits: [number, number, string][] = [];
  const visit = (node: ts.Node) => {
    const one = edit(node);
    if (one) edits.push(one);
    ts.forEachChild(node, visit);
  };
  visit(parse(code));
  let [result, reached] = ['', 0];
  for (const [start, end, text] of edits.sort((a, b) => a[0] - b[0])) {
    result += code.slice(reached, start) + text;
    reached = end;
  }
  return result + code.slice(reached);
}

/** Variables, functions and properties alike. */
export function rename(code: string, random: Random): string {
  const names = new Map<string, string>();
  return rewrite(code, (node) => {
    if (!ts.isMemberName(node) || ts.isMetaProperty(node.parent) || node.text === 'require') return;
    const fresh = `${ts.isPrivateIdentifier(node) ? '#' : ''}${pick(['foo', 'my', 'x', 'tmp'], random)}${names.size}`;
    if (!names.has(node.text)) names.set(node.text, fresh);
    return [node.getStart(), node.end, names.get(node.text) as string];
  });
}

/** Other line breaks and indents, other quotes, and no semicolon that can be left out. */
export function reformat(code: string): string {
  const printed = ts.createPrinter().printFile(parse(code));
  const restyled = rewrite(printed, (node) => {
    const text = node.getText();
    if (ts.isStringLiteral(node)) {
      return [
        node.getStart(),
        node.end,
        text[0] === '"' && !/['\\]/.test(text) ? `'${node.text}'` : JSON.stringify(node.text),
      ];
    }
    const optional =
      ts.isStatement(node) && !ts.isEmptyStatement(node) && ts.isBlock(node.parent) && text.endsWith(';');
    if (optional && /^\n\s*[\w}]/.test(printed.slice(node.end, node.end + 200)) && !/;\s*;$/.test(text))
      return [node.end - 1, node.end, ''];
  });
  return `\n${restyled.replace(/^( {4})+/gm, (indent) => '\t'.repeat(indent.length / 4))}`;
}

export const stripComments = (code: string): string =>
  `${ts.createPrinter({ removeComments: true }).printFile(parse(code))}\n`;

export const stripTypes = (code: string): string =>
  `${ts.transpileModule(code, { compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext } }).outputText}\n`;

/** Puts a statement of junk before every statement, at every depth. */
export function addJunk(code: string, random: Random): string {
  const junk = () => {
    const [name, n] = [`junk${Math.floor(random() * 1e6)}`, Math.floor(random() * 100)];
    const kinds = [
      `var ${name} = ${n};`,
      `const ${name} = ${n} * Math.random() + 1;`,
      `void ${n};`,
      `if (${n} < 0) { console.log('${name}'); }`,
      `for (let ${name} = 0; ${name} < 0; ${name}++) {}`,
      `function ${name}(a, b) { const c = a + b; return c * ${n}; }`,
      `let ${name} = [${n}, '${name}'].length; ${name}++;`,
    ];
    return pick(kinds, random);
  };
  return rewrite(code, (node) => {
    const { parent } = node;
    const listed = parent && (ts.isBlock(parent) || ts.isSourceFile(parent) || ts.isCaseClause(parent));
    if (listed && ts.isStatement(node)) return [node.getStart(), node.getStart(), `${junk()}\n`];
  });
}

/** Between two of the host's statements, about halfway down. */
export function paste(code: string, host: string): string {
  const middle = parse(host).statements.find(({ end }) => end > host.length / 2)?.pos ?? 0;
  return `${host.slice(0, middle)}\n${code.replace(/^#!.*/, '')}\n;${host.slice(middle)}`;
}

/** Changes one name, everywhere it stands. */
export function renameOne(code: string, random: Random): string {
  const declared: string[] = [];
  rewrite(code, (node) => {
    if ((ts.isVariableDeclaration(node) || ts.isParameter(node)) && ts.isIdentifier(node.name))
      declared.push(node.name.text);
    return undefined;
  });
  const name = pick(declared, random);
  return `${rewrite(code, (node) => (ts.isIdentifier(node) && node.text === name ? [node.getStart(), node.end, `${name}2`] : undefined))}\n`;
}

export const DISGUISES: Record<string, (code: string, random: Random, host: string) => string> = {
  'one name changed': renameOne,
  'every name changed': rename,
  reformatted: reformat,
  'comments gone': stripComments,
  'junk between statements': addJunk,
  'pasted into a longer file': (code, _, host) => paste(code, host),
  'syntax error at the end': (code) => `${code}\nfunction ( {`,
  'renamed, reformatted, junk and pasted': (code, random, host) =>
    paste(addJunk(reformat(rename(stripComments(code), random)), random), host),
};
