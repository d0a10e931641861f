import { createTranslator } from '@manyhands/core';
import type { Course } from '@manyhands/course/folder';
import { Document, Inline, toMarkup } from '@manyhands/page-kit/document';
import { hostOf, isLoopback } from '../addresses.ts';
import { messages } from '../messages/index.ts';
import { installLine } from '../secure/installer.ts';
import type { Reachable } from '../secure/reachable.ts';
import { SignInCode } from './sheet-qr.tsx';
import { Fingerprint, Warning } from './sheet-warning.tsx';

const STYLE = `
body { max-width: 190mm; margin: 1rem auto; padding: 0 2mm; font: 11pt / 1.4 Vazirmatn, Heebo, system-ui, sans-serif }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(80mm, 1fr)) }
section { padding: 4mm 5mm; border: 1px dashed #777; margin: -0.5px; break-inside: avoid }
h2 { margin: 0; font-size: 13pt }
small { display: block; color: #444 }
dl { display: grid; grid-template-columns: auto 1fr; gap: 1mm 4mm; align-items: baseline; margin: 2mm 0 }
dd { margin: 0; overflow-wrap: anywhere }
code { font: 12pt ui-monospace, Consolas, monospace }
b code { font-size: 14pt; font-weight: 700; letter-spacing: 0.05em }
.fingerprint { display: block; max-width: 20ch; font-size: 9pt }
.fingerprint::first-line { font-weight: 700 }
.line { display: block; font-size: 8pt; color: #000; word-break: break-all }
.warning { margin-top: 1mm; font-size: 8pt }
dd:first-of-type code { font-size: 9.5pt }
.qr { float: right; width: 24mm; margin-inline-start: 2mm }
[dir=rtl] .qr { float: left }
.qr ~ dl { clear: both }
@media print { header { display: none } body { margin: 0 auto } }`;

/** A page of slips to cut up. An address that only this computer can reach is left blank, to be written in. */
export function codeSheet(
  course: Course,
  codes: { id: string; name: string; code: string }[],
  server?: Reachable,
) {
  const translate = createTranslator(course.language, messages);
  const say = (key: string) => translate({ key: `sheet.${key}` });
  const reached = server && !isLoopback(hostOf(server.url)) ? server : undefined;
  const address = reached?.url ?? '_'.repeat(22);
  return toMarkup(
    <Document language={course.language} title={course.title} head={<Inline as="style">{STYLE}</Inline>}>
      <header>
        <h1>{course.title}</h1>
        <p>{say('note')}</p>
      </header>
      <main>
        {codes.map(({ id, name, code }) => (
          <section key={id}>
            {reached && <SignInCode address={reached.url} id={id} code={code} />}
            <small>{course.title}</small>
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <dl>
              <dt>{say('address')}</dt>
              <dd>
                <code dir="ltr">{address}</code>
              </dd>
              <dt>{say('id')}</dt>
              <dd>
                <code dir="ltr">{id}</code>
              </dd>
              <dt>{say('code')}</dt>
              <dd>
                <b>
                  <code dir="ltr">{code}</code>
                </b>
              </dd>
              <Fingerprint server={reached} translate={translate} />
            </dl>
            <small>{say('how')}</small>
            <Warning server={reached} translate={translate} />
            {reached && (
              <small class="warning">
                {say('install')}
                <code class="line" dir="ltr">
                  {installLine(reached)}
                </code>
              </small>
            )}
          </section>
        ))}
      </main>
    </Document>,
  );
}
