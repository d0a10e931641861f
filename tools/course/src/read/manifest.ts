import { InputError } from '@manyhands/languages';
import { parseManifest } from '@manyhands/package-format';
import { Refusal } from '../errors.ts';
import { entriesOf, fieldOf, isRecord } from '../lists.ts';
import { phrase, type Reason } from '../phrase.ts';
import { asId, asTopic } from './typed.ts';

export interface Manifest {
  /** Empty when the file has none. */
  name: string;
  version: string;
  kind?: string;
  topic?: string;
  /** From the name that the source imports to what it stands for. */
  dependencies: Map<string, string>;
  json: Record<string, unknown>;
}

const FIELDS = ['peerDependencies', 'devDependencies', 'dependencies', 'optionalDependencies'];

function parse(content: Buffer | string): Record<string, unknown> {
  try {
    return parseManifest(content);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [problem, line] = [error.problem as Reason, `${error.line}`];
    throw new Refusal(phrase(error.line ? 'manifest.bad-at' : 'manifest.bad', { problem, line }));
  }
}

/** What scoring needs of a package.json, with its names as they were meant. */
export function factsOfManifest(content: Buffer | string): Manifest {
  const json = parse(content);
  const wrong = FIELDS.find((field) => json[field] && !isRecord(json[field]) && String(json[field]));
  if (wrong) throw new Refusal(phrase('manifest.bad-list', { field: wrong }));
  const id = (value: unknown) => (typeof value === 'string' ? asId(value) : undefined);
  const declared = FIELDS.flatMap((field) => entriesOf(json[field]));
  return {
    name: id(json.name) ?? '',
    version: id(json.version)?.replace(/^v/, '') ?? '0.0.0',
    kind: id(fieldOf(json.manyhands, 'kind')),
    topic: asTopic(id(fieldOf(json.manyhands, 'topic')) ?? '') || undefined,
    dependencies: new Map(
      declared.map(([name, spec]) => [name, typeof spec === 'string' ? spec.trim() : '']),
    ),
    json,
  };
}
