import { partsOf } from './hollow-calls.ts';
import { declaredBy, unitsOf } from './idle.ts';
import type { Import } from './imports.ts';
import { afterBrackets } from './inert.ts';
import { wordOf } from './names.ts';
import { TokenType as T } from './tokens.ts';
import { type Module, readsOf } from './values.ts';

/**
 * Finds the function that is called at a bracket, in this file or in one that `open` gives. Says where each of its
 * parameters starts and where it ends, or nothing if that cannot be told.
 */
export function parametersOf(caller: Module, bracket: number, open: (found: Import) => Module | undefined) {
  let module = caller;
  const isMember = module.tokens[bracket - 2]?.type === T.dot;
  let name = wordOf(module, module.tokens[bracket - 1]);
  const local = isMember ? wordOf(module, module.tokens[bracket - 3]) : name;
  const reads = new Set(readsOf(module, local));
  const others = module.places.get(local)?.filter((at) => !reads.has(at));
  if (others?.length !== 1 || module.tokens[bracket - 2]?.type === T._new) return;
  const found = module.source.imports.find(({ bindings }) => bindings?.has(local));
  const outer = found?.bindings?.get(local);
  if (isMember && outer !== '*') return;
  if (found) {
    const other = open(found);
    if (!other) return;
    [module, name] = [other, isMember || outer === '*' ? name : (outer ?? '')];
  }
  const { tokens } = module;
  const callee = unitsOf(module)
    .flatMap(({ from, to }) => {
      const isDefault = tokens[from + 1]?.type === T._default;
      const one = declaredBy(module, { from: from + +(tokens[from]?.type === T._export) + +isDefault, to });
      return one?.isLazy && (one.name === name || (isDefault && name === 'default')) ? one : [];
    })
    .at(0);
  const parts = callee && partsOf(module, callee);
  if (!callee || !parts || readsOf(module, 'arguments').length > 0) return;
  const starts = [parts.from];
  for (let at = parts.from; at < parts.to; at = afterBrackets(module, at)) {
    if (tokens[at]?.type === T.ellipsis) return;
    if (tokens[at]?.type === T.comma && !tokens[at]?.isType) starts.push(at + 1);
  }
  return { module, starts, to: callee.to };
}
