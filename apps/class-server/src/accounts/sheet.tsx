import { createTranslator, textDirection } from '@manyhands/core';
import type { Course } from '@manyhands/course/folder';
import { render } from 'preact-render-to-string';

const WORDS = {
  en: {
    note: 'Print this page, cut it up, and give each student their own slip. Then delete the file.',
    id: 'Id',
    code: 'Code',
    address: 'Address',
    how: 'Open the address, choose “Sign in”, and pick a password. The code works once.',
  },
  fa: {
    note: 'این صفحه را چاپ کنید، ببُرید و به هر دانش‌آموز برگهٔ خودش را بدهید. سپس فایل را پاک کنید.',
    id: 'شناسه',
    code: 'کد',
    address: 'نشانی',
    how: 'نشانی را باز کن، «ورود» را بزن و یک گذرواژه انتخاب کن. کد فقط یک بار کار می‌کند.',
  },
  he: {
    note: 'הדפיסו את הדף, גזרו אותו ותנו לכל תלמיד ותלמידה את הפתק שלהם. אחר כך מחקו את הקובץ.',
    id: 'מזהה',
    code: 'קוד',
    address: 'כתובת',
    how: 'פתחו את הכתובת, בחרו „כניסה” וקבעו סיסמה. הקוד עובד פעם אחת.',
  },
};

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
@media print { header { display: none } body { margin: 0 auto } }`;

/** A page of slips to cut up. An address that only this computer can reach is left blank, to be written in. */
export function codeSheet(course: Course, codes: { id: string; name: string; code: string }[], url = '') {
  const translate = createTranslator(course.language, WORDS);
  const say = (key: string) => translate({ key });
  const address = /^http:\/\/(?!127\.|localhost|\[::1\])/.test(url) ? url : '_'.repeat(22);
  return `<!doctype html>${render(
    <html lang={course.language} dir={textDirection(course.language)}>
      <head>
        <meta charset="utf-8" />
        <title>{course.title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <header>
          <h1>{course.title}</h1>
          <p>{say('note')}</p>
        </header>
        <main>
          {codes.map(({ id, name, code }) => (
            <section key={id}>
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
              </dl>
              <small>{say('how')}</small>
            </section>
          ))}
        </main>
      </body>
    </html>,
  )}`;
}
