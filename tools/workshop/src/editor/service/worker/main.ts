import ts from 'typescript';
import { serve } from '../../calls.ts';
import type { Answers, Spot } from '../protocol.ts';
import { isOwn, update } from './disk.ts';
import { problemsIn } from './problems.ts';
import { readerOf } from './programs.ts';

const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  allowIncompleteCompletions: true,
  importModuleSpecifierEnding: 'js',
  importModuleSpecifierPreference: 'relative',
  quotePreference: 'single',
};
const STYLE = { ...ts.getDefaultFormatCodeSettings('\n'), indentSize: 2, tabSize: 2 };
const MOST_LETTERS = 700;

const joined = ts.displayPartsToString;
const cut = (text: string) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text);

const codeOf = (parts?: ts.SymbolDisplayPart[]) =>
  cut(joined(parts).replace(/^\(alias\) |\n(import|export) .*$/g, ''));

function aboutOf({ documentation, tags = [] }: Pick<ts.QuickInfo, 'documentation' | 'tags'>): string {
  const told = tags.filter(({ name, text }) => text && /^(param|returns?|example|deprecated)$/.test(name));
  return cut(
    [joined(documentation), ...told.map(({ name, text }) => `@${name} ${joined(text)}`)].join('\n').trim(),
  );
}

const at = (spot: Spot) => ({
  ...readerOf(`/${spot.path}`, spot.text),
  where: [`/${spot.path}`, spot.at] as const,
});

serve({
  update(files) {
    for (const [path, text] of files) update(`/${path}`, text);
  },

  problems: (path, text) => problemsIn(`/${path}`, text),

  suggestions(spot) {
    const { service, where } = at(spot);
    const { entries = [], optionalReplacementSpan } =
      service.getCompletionsAtPosition(...where, PREFERENCES) ?? {};
    const list = entries
      // In JavaScript, a "warning" is any word of the file.
      .filter(({ kind, source = '' }) => kind !== 'warning' && !source.includes('node_modules'))
      .map(({ name, source, data, sortText, hasAction }) => ({
        label: name,
        rank: Number.parseInt(sortText, 10) || 99,
        from: hasAction ? source : undefined,
        entry: { name, source, data },
      }));
    return { from: optionalReplacementSpan?.start, list };
  },

  details(spot, { name, source, data }) {
    const { service, where } = at(spot);
    const found = service.getCompletionEntryDetails(
      ...where,
      name,
      STYLE,
      source,
      PREFERENCES,
      data as ts.CompletionEntryData,
    );
    if (!found) return undefined;
    const imports = (found.codeActions?.[0]?.changes[0]?.textChanges ?? []).map(({ span, newText }) => ({
      from: span.start,
      to: span.start + span.length,
      insert: newText,
    }));
    return { code: codeOf(found.displayParts), about: aboutOf(found), imports };
  },

  hover(spot) {
    const { service, where } = at(spot);
    const found = service.getQuickInfoAtPosition(...where);
    if (!found) return undefined;
    const code = codeOf(found.displayParts);
    const { start, length } = found.textSpan;
    return code === 'any' ? undefined : { code, about: aboutOf(found), from: start, to: start + length };
  },

  signature(spot) {
    const { service, where } = at(spot);
    const found = service.getSignatureHelpItems(...where, undefined);
    const item = found?.items[found.selectedItemIndex];
    if (!found || !item?.parameters.length) return undefined;
    const parts = item.parameters.map(({ displayParts }) => joined(displayParts));
    const index = item.isVariadic ? Math.min(found.argumentIndex, parts.length - 1) : found.argumentIndex;
    const opening = joined(item.prefixDisplayParts);
    const from = [opening, ...parts.slice(0, index).map((part) => `${part}, `)].join('').length;
    return {
      code: cut(`${opening}${parts.join(', ')})`),
      about: cut(joined(item.parameters[index]?.documentation) || joined(item.documentation)),
      active: [from, from + (parts[index]?.length ?? 0)],
    };
  },

  definition(spot) {
    const { service, program, where } = at(spot);
    const found = service.getDefinitionAtPosition(...where)?.[0];
    const file = found && program.getSourceFile(found.fileName);
    if (!found || !file || (!isOwn(file.fileName) && file.fileName.startsWith('/lib/'))) return undefined;
    const { line, character } = file.getLineAndCharacterOfPosition(found.textSpan.start);
    return { file: file.fileName.slice(1), line: line + 1, column: character + 1, text: file.text };
  },
} satisfies Answers);
