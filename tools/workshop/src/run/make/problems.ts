import { InputError, messageOf } from '@manyhands/languages';
import type { BuildFailure, Message } from 'esbuild';
import type { Place } from '../../panel.ts';
import { PROJECT } from '../../tools/mirror.ts';
import { canOpen, fileOf } from '../places.ts';
import type { Problem } from '../protocol.ts';
import { phrase } from '../words.ts';

const MOST_FAULTS = 5;

function placeOf(path = '(', line?: number, column?: number): Place | undefined {
  const file = fileOf(path.replace(`${PROJECT}/`, ''));
  return canOpen(file) ? { file, line, column } : undefined;
}

export function problemOfMessage({ text, location }: Message): Problem {
  const missing = /^Could not resolve "(.+?)(\?url)?"$/.exec(text)?.[1];
  const lacking = missing?.startsWith('.')
    ? phrase('no-file', { file: missing })
    : phrase('not-added', { name: `${missing}` });
  return {
    wording: missing ? lacking : text.replace('"kit:', '"'),
    place: location ? placeOf(location.file, location.line, location.column + 1) : undefined,
  };
}

/** The bundler's warnings about the code of others are nothing that the student can fix, but missing art must be told. */
export const warningsOf = (messages: Message[]): Problem[] =>
  messages.flatMap((message) => {
    const problem = problemOfMessage(message);
    return message.pluginName || /^(?!node_modules\/)./.test(problem.place?.file ?? '') ? problem : [];
  });

/** From a warning that begins with its place, as those of an app's own page do. */
export function problemOfText(text: string): Problem {
  const [, file, line, wording = text] = /^(.+?),? line (\d+): (.*)$/s.exec(text) ?? [];
  return { wording, place: placeOf(file, Number(line)) };
}

/** Only a fault in the package's files is told. Any other error is thrown on. */
export function faultsOf(error: unknown): Problem[] {
  if (!(error instanceof InputError)) throw error;
  const { errors } = (error.cause ?? {}) as Partial<BuildFailure>;
  if (errors) return errors.slice(0, MOST_FAULTS).map(problemOfMessage);
  const { problem, file, line } = error;
  const isStartless = (problem as { key?: string }).key === 'no-config';
  const wording = isStartless ? phrase('no-config') : problem instanceof Error ? messageOf(problem) : problem;
  return [{ wording, place: placeOf(file ?? 'package.json', line) }];
}
