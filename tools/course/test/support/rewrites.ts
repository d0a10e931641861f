// Ways to write the same code with other statements. TypeScript's compiler does the work, and scoring does not use it.
import ts from 'typescript';

const { factory: make, SyntaxKind: Kind } = ts;

/** Applies `change` to every node, innermost first. */
function transform(code: string, change: (node: ts.Node) => ts.Node | undefined): string {
  const file = ts.createSourceFile('copy.js', code, ts.ScriptTarget.Latest, true);
  const [changed] = ts.transform<ts.Node>(file, [
    (context) =>
      function visit(node): ts.Node {
        const inner = ts.visitEachChild(node, visit, context);
        return change(inner) ?? inner;
      },
  ]).transformed;
  return `${ts.createPrinter().printFile(changed as ts.SourceFile)}\n`;
}

/** What every rewrite gives for code that has nothing for it to change. */
export const reprinted = (code: string): string => transform(code, () => undefined);

const statementsOf = (body: ts.Statement) => (ts.isBlock(body) ? [...body.statements] : [body]);
const block = (...statements: ts.Statement[]) => make.createBlock(statements, true);
const declare = (name: string | ts.BindingName, value: ts.Expression) =>
  make.createVariableStatement(
    undefined,
    make.createVariableDeclarationList(
      [make.createVariableDeclaration(name, undefined, undefined, value)],
      ts.NodeFlags.Let,
    ),
  );
const loopVariable = ({ initializer }: ts.ForOfStatement) =>
  ts.isVariableDeclarationList(initializer) ? initializer.declarations[0]?.name : undefined;
const arrow = (parameters: readonly ts.ParameterDeclaration[], body: ts.ConciseBody) =>
  make.createArrowFunction(undefined, undefined, parameters, undefined, undefined, body);

/** Both kinds of `for`. One over a list gets a counter. */
export const forAsWhile = (code: string): string =>
  transform(code, (node) => {
    if (ts.isForStatement(node)) {
      const { initializer: start, condition = make.createTrue(), incrementor: step } = node;
      const before = !start
        ? []
        : [
            ts.isVariableDeclarationList(start)
              ? make.createVariableStatement(undefined, start)
              : make.createExpressionStatement(start),
          ];
      const body = block(
        ...statementsOf(node.statement),
        ...(step ? [make.createExpressionStatement(step)] : []),
      );
      return block(...before, make.createWhileStatement(condition, body));
    }
    const name = ts.isForOfStatement(node) && loopVariable(node);
    if (!name) return;
    const at = make.createIdentifier('at');
    const item = make.createElementAccessExpression(node.expression, make.createPostfixIncrement(at));
    const goesOn = make.createLessThan(at, make.createPropertyAccessExpression(node.expression, 'length'));
    return block(
      declare('at', make.createNumericLiteral(0)),
      make.createWhileStatement(goesOn, block(declare(name, item), ...statementsOf(node.statement))),
    );
  });

const forOfAsForEach = (code: string) =>
  transform(code, (node) => {
    const name = ts.isForOfStatement(node) && loopVariable(node);
    if (!name) return;
    const each = arrow(
      [make.createParameterDeclaration(undefined, undefined, name)],
      block(...statementsOf(node.statement)),
    );
    const forEach = make.createPropertyAccessExpression(node.expression, 'forEach');
    return make.createExpressionStatement(make.createCallExpression(forEach, undefined, [each]));
  });

const swapFunctionsAndArrows = (code: string) =>
  transform(code, (node) => {
    if (ts.isArrowFunction(node)) {
      const body = ts.isBlock(node.body) ? node.body : block(make.createReturnStatement(node.body));
      return make.createFunctionExpression(
        node.modifiers,
        undefined,
        undefined,
        undefined,
        node.parameters,
        undefined,
        body,
      );
    }
    const isFunction = ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node);
    if (!isFunction || !node.body || node.asteriskToken || node.modifiers) return;
    const [only, more] = node.body.statements;
    const value = arrow(
      node.parameters,
      (only && !more && ts.isReturnStatement(only) && only.expression) || node.body,
    );
    return ts.isFunctionExpression(node) ? value : node.name && declare(node.name, value);
  });

function asExpression(body: ts.Statement): ts.Expression | undefined {
  const statements = statementsOf(body);
  if (statements.length === 0 || !statements.every(ts.isExpressionStatement)) return;
  return statements.map(({ expression }) => expression).reduce((all, one) => make.createComma(all, one));
}

const ifAsExpression = (code: string) =>
  transform(code, (node) => {
    if (!ts.isIfStatement(node)) return;
    const [then, otherwise] = [node.thenStatement, node.elseStatement].map(
      (body) => body && asExpression(body),
    );
    if (!then || (node.elseStatement && !otherwise)) return;
    return make.createExpressionStatement(
      otherwise
        ? make.createConditionalExpression(node.expression, undefined, then, undefined, otherwise)
        : make.createLogicalAnd(node.expression, then),
    );
  });

/** `x++` as `x += 1`, `x += y` as `x = x + y`, `true` as `!0`, and neighbouring declarations as one. */
const smallRewrites = (code: string) =>
  transform(code, (node) => {
    const one = make.createNumericLiteral(1);
    if (node.kind === Kind.TrueKeyword) return make.createLogicalNot(make.createNumericLiteral(0));
    if (node.kind === Kind.FalseKeyword) return make.createLogicalNot(one);
    if (ts.isPostfixUnaryExpression(node) && node.operator === Kind.PlusPlusToken)
      return make.createBinaryExpression(node.operand, Kind.PlusEqualsToken, one);
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === Kind.PlusEqualsToken)
      return make.createAssignment(node.left, make.createAdd(node.left, node.right));
    if (!ts.isBlock(node)) return;
    const merged: ts.Statement[] = [];
    for (const statement of node.statements) {
      const last = merged.at(-1);
      if (last && ts.isVariableStatement(last) && ts.isVariableStatement(statement)) {
        const both = [last, statement].flatMap(({ declarationList }) => [...declarationList.declarations]);
        merged[merged.length - 1] = make.createVariableStatement(undefined, both);
      } else merged.push(statement);
    }
    return block(...merged);
  });

export const rewriteAll = (code: string): string =>
  smallRewrites(ifAsExpression(swapFunctionsAndArrows(forAsWhile(code))));

export const REWRITES: Record<string, (code: string) => string> = {
  'for as while': forAsWhile,
  'for-of as forEach': forOfAsForEach,
  'functions and arrows swapped': swapFunctionsAndArrows,
  'if as && or ?:': ifAsExpression,
  'x += 1, !0 and merged declarations': smallRewrites,
  'all rewrites at once': rewriteAll,
};
