import type { Files } from './class.ts';

type Fields = Record<string, string | undefined>;

interface Page {
  status: number;
  headers: Headers;
  bytes: Buffer;
  html: string;
  text: string;
  /** The notice or the fault. */
  said: string;
  fields(action: string, having?: string): Fields;
  follow(words: string): Promise<Page>;
  /** `press` is a button's text, `having` tells the form from its like, and the rest is typed. */
  send(action: string, fields?: Fields, files?: Files): Promise<Page>;
}

const unescaped = (html: string) =>
  html.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
const attribute = (tag: string, name: string) => {
  const found = new RegExp(`\\s${name}(?:="([^"]*)")?(?=[\\s/>])`).exec(tag);
  return found ? unescaped(found[1] ?? '') : undefined;
};

/** What a browser would send of a form that nobody has touched. */
function fieldsOf(form: string): Fields {
  const fields: Fields = {};
  for (const [tag] of form.matchAll(/<input[^>]*>/g)) {
    const isOff = /type="(file|checkbox|radio)"/.test(tag) && attribute(tag, 'checked') === undefined;
    if (!isOff) fields[attribute(tag, 'name') ?? ''] = attribute(tag, 'value') ?? '';
  }
  for (const [, tag = '', text = ''] of form.matchAll(/(<textarea[^>]*>)(.*?)<\/textarea>/gs))
    fields[attribute(tag, 'name') ?? ''] = unescaped(text);
  for (const [, tag = '', inside = ''] of form.matchAll(/(<select[^>]*>)(.*?)<\/select>/gs)) {
    const options = inside.match(/<option[^>]*>/g) ?? [];
    const chosen = options.find((option) => attribute(option, 'selected') !== undefined) ?? options[0];
    fields[attribute(tag, 'name') ?? ''] = attribute(chosen ?? '', 'value');
  }
  return fields;
}

/** What a browser sends when the teacher follows a link at the desk. */
export const atDesk = (url: string) => ({
  accept: 'text/html',
  'sec-fetch-dest': 'document',
  'sec-fetch-site': 'same-origin',
  referer: new URL('/desk', url).href,
});

/** Uses the desk as a browser without scripts does. */
export async function teacherAt(link: string) {
  const entered = await fetch(link, { redirect: 'manual', headers: atDesk(link) });
  const cookie = entered.headers.getSetCookie()[0]?.split(';')[0] ?? '';
  const headers = { ...atDesk(link), cookie };

  async function pageOf(response: Response): Promise<Page> {
    const bytes = Buffer.from(await response.arrayBuffer());
    const html = bytes.toString();
    const next =
      response.headers.get('location') ?? attribute(/<a id="onward".*?>/.exec(html)?.[0] ?? '', 'href');
    if (next) return open(next);
    const plain = (part = '') =>
      unescaped(part.replace(/<[^>]*>/g, ' '))
        .replace(/[\u2066-\u2069]/g, '')
        .replace(/\s+/g, ' ')
        .trim();
    /** The first form with that action which has these words anywhere in it. */
    function form(action: string, having = '') {
      const forms =
        html.match(new RegExp(`<form method="post" action="/desk/${action}".*?</form>`, 'gs')) ?? [];
      const found = forms.find((one) => unescaped(one).includes(having));
      if (!found) throw new Error(`There is no form "${action}" with "${having}" in: ${plain(html)}`);
      return found;
    }
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      html,
      text: plain(/<main.*/s.exec(html)?.[0]),
      said: plain(/<p id="said".*?<\/p>/s.exec(html)?.[0]),
      fields: (action: string, having?: string) => fieldsOf(form(action, having)),
      follow(words: string) {
        const found = html.match(/<a .*?<\/a>/gs)?.find((one) => plain(one).includes(words));
        if (!found) throw new Error(`There is no link "${words}" in: ${plain(html)}`);
        return open(attribute(found, 'href') ?? '');
      },
      send(action: string, { press, having, ...typed }: Fields = {}, files: Files = {}) {
        const found = form(action, having);
        const button = found.match(/<button.*?<\/button>/gs)?.find((one) => plain(one) === press) ?? '';
        const pressed = { [attribute(button, 'name') ?? '']: attribute(button, 'value') };
        return post(action, { ...fieldsOf(found), ...pressed, ...typed }, files);
      },
    };
  }
  async function post(action: string, fields: Fields, files: Files = {}) {
    const body = Object.keys(files).length > 0 ? new FormData() : new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) if (value !== undefined) body.append(name, value);
    for (const [name, bytes] of Object.entries(files))
      (body as FormData).append('file', new Blob([bytes]), name);
    return pageOf(
      await fetch(new URL(`/desk/${action}`, link), { method: 'POST', redirect: 'manual', headers, body }),
    );
  }
  const open = async (path: string): Promise<Page> =>
    pageOf(await fetch(new URL(path, link), { redirect: 'manual', headers }));
  return { cookie, open, post };
}
