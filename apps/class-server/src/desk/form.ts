import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { Busboy, type BusboyHeaders } from '@fastify/busboy';
import { WriteError } from '@manyhands/files';
import { inMegabytes, MEGABYTE } from '../limits.ts';
import { dataFolder } from '../storage.ts';
import { slip } from './phrase.ts';

export type Fields = Record<string, string | undefined>;

export interface Form {
  fields: Fields;
  /** They wait on the disk until the form has been dealt with. */
  files: { name: string; path: string; size: number }[];
  /** The same for the same form sent again. */
  digest: string;
  discard(): Promise<unknown>;
}

const LIMITS = { fieldSize: MEGABYTE, fields: 2000, files: 1000, fileSize: 20_000 * MEGABYTE };

/** Reads to the end of the request whatever goes wrong, so that the browser gets as far as the answer. */
export async function readForm(request: IncomingMessage, folder: string): Promise<Form & { fault?: Error }> {
  const fields: Fields = Object.create(null);
  const files: Form['files'] = [];
  const sums: string[] = [];
  const writing: Promise<unknown>[] = [];
  let fault: Error | undefined;
  const refuse = () => {
    fault ??= slip('form.too-big', { size: inMegabytes(LIMITS.fieldSize), files: LIMITS.files });
  };
  try {
    const parser = new Busboy({ headers: request.headers as BusboyHeaders, limits: LIMITS });
    parser.on('fieldsLimit', refuse).on('filesLimit', refuse);
    parser.on('field', (name, value, _, isCut) => {
      if (isCut) refuse();
      else fields[name] = value;
    });
    parser.on('file', (_, stream, name) => {
      if (!name) return void stream.resume();
      const file = { name, path: join(dataFolder(folder, 'incoming'), randomUUID()), size: 0 };
      const [sum, out] = [createHash('sha1'), createWriteStream(file.path, { mode: 0o600 })];
      files.push(file);
      stream.on('limit', refuse).on('error', (error: Error) => out.destroy(error));
      stream.on('end', () => sums.push(name, sum.digest('hex')));
      stream.on('data', (chunk: Buffer) => {
        file.size += chunk.length;
        sum.update(chunk);
      });
      request.once('error', (error) => out.destroy(error));
      const failed = (cause: NodeJS.ErrnoException) => {
        fault ??= new WriteError(file.path, cause.code ?? 'UNKNOWN', { cause });
        stream.resume();
      };
      writing.push(finished(stream.pipe(out)).catch(failed));
    });
    await new Promise((done, failed) =>
      request.on('error', failed).pipe(parser).on('finish', done).on('error', failed),
    );
    await Promise.all(writing);
  } catch {
    request.unpipe().resume();
    fault = slip('form.broken');
  }
  return {
    fields,
    files,
    fault,
    digest: createHash('sha1')
      .update(JSON.stringify([fields, sums]))
      .digest('hex'),
    discard: () => Promise.all(files.map(({ path }) => rm(path, { force: true }).catch(() => {}))),
  };
}
