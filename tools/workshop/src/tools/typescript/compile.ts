import { InputError } from '@manyhands/languages';
import { dirname, relative } from 'pathe';
import type TypeScript from 'typescript';
import { entryAt } from '../disk.ts';
import { PROJECT } from '../mirror.ts';
import { hostOf, loadTypeScript } from './host.ts';

export interface DistSettings {
  /** Writes just what `tsc` does, with its `.d.ts` files. Otherwise each file holds a map back to its source. */
  forPublishing?: boolean;
  /** Refuses a wrong type, as `tsc` does. By default, only for publishing. */
  checksTypes?: boolean;
}

type Written = Map<string, Uint8Array>;

const FOR_RUNNING: TypeScript.CompilerOptions = {
  ...{ inlineSourceMap: true, inlineSources: true, sourceMap: false },
  ...{ declaration: false, declarationMap: false, composite: false, noEmitOnError: false },
};

let last: { key: string; seen: Map<string, Uint8Array | undefined>; written: Written } | undefined;

/** What `tsc` writes for a config file, by whole paths. Its first complaint is thrown. */
export async function compile(config: string, settings: Required<DistSettings>): Promise<Written> {
  const ts = await loadTypeScript();
  function refuse([first]: readonly TypeScript.Diagnostic[]): void {
    if (!first) return;
    const { file, start, messageText } = first;
    throw new InputError(ts.flattenDiagnosticMessageText(messageText, '\n'), {
      file: relative(PROJECT, file?.fileName ?? config),
      line: file && start !== undefined ? file.getLineAndCharacterOfPosition(start).line + 1 : undefined,
    });
  }

  const seen = new Map<string, Uint8Array | undefined>();
  const { forConfig, forProgram } = hostOf(ts, seen);
  const source = ts.readJsonConfigFile(config, forConfig.readFile);
  const read = ts.parseJsonSourceFileConfigFileContent(source, forConfig, dirname(config), undefined, config);
  refuse(ts.getConfigFileParsingDiagnostics(read));
  const key = JSON.stringify([read.fileNames, settings]);
  if (last?.key === key && [...last.seen].every(([path, bytes]) => entryAt(path)?.bytes === bytes))
    return last.written;

  const options = { ...read.options, ...(!settings.forPublishing && FOR_RUNNING), incremental: false };
  const program = ts.createProgram({
    rootNames: read.fileNames,
    options: settings.checksTypes ? options : { ...options, noCheck: true },
    host: forProgram(read.options),
  });
  refuse(program.getSyntacticDiagnostics());
  if (settings.checksTypes) refuse(ts.getPreEmitDiagnostics(program));
  const written: Written = new Map();
  program.emit(undefined, (path, text) => written.set(path, new TextEncoder().encode(text)));
  last = { key, seen, written };
  return written;
}
