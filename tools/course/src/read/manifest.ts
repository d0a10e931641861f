import { messageOf } from '@manyhands/languages';
import { Refusal } from '../errors.ts';
import { entriesOf, fieldOf, isRecord } from '../lists.ts';
import { phrase } from '../phrase.ts';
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

export const scopeOf = (name: string): string | undefined => /^@([^/]+)\/[^/]+$/.exec(name)?.[1];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position && `${text.slice(0, Number(position)).split('\n').length}`;
    throw new Refusal(line ? phrase('manifest.bad-json-at', { line }) : phrase('manifest.bad-json'));
  }
}

export function readManifest(bytes: Buffer | string): Manifest {
  const text = bytes.toString().replace(/^\ufeff/, '');
  if (text.includes('\0')) throw new Refusal(phrase('manifest.not-utf8'));
  const json = parseJson(text);
  if (!isRecord(json)) throw new Refusal(phrase('manifest.not-object'));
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
