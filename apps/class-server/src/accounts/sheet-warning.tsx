// The part of a slip about the server's own certificate. With no `server`, the teacher writes the fingerprint in.
import type { createTranslator } from '@manyhands/core';
import { ENOUGH_DIGITS, inGroups } from '../secure/fingerprint.ts';
import type { Reachable } from '../secure/reachable.ts';

interface Props {
  server?: Reachable;
  translate: ReturnType<typeof createTranslator>;
}

export function Fingerprint({ server, translate }: Props) {
  if (server && !server.certificate) return null;
  return (
    <>
      <dt>{translate({ key: 'sheet.fingerprint' })}</dt>
      <dd>
        <code dir="ltr" class="fingerprint">
          {inGroups(server?.certificate?.fingerprint ?? '_'.repeat(ENOUGH_DIGITS))}
        </code>
      </dd>
    </>
  );
}

export function Warning({ server, translate }: Props) {
  if (server && !server.certificate) return null;
  const start = server?.certificate?.sha256.slice(0, ENOUGH_DIGITS);
  return (
    <small class="warning">
      {translate({ key: 'sheet.warning' })}{' '}
      {start && translate({ key: 'sheet.whole-certificate', params: { start } })}
    </small>
  );
}
