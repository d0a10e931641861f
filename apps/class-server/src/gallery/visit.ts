import { createTranslator, type Params } from '@manyhands/core';
import { createNaming, type Language } from '@manyhands/course/folder';
import type { Classroom } from '../classroom.ts';
import { cookieOf, type Exchange } from '../http.ts';
import { visitor } from '../routes/session.ts';
import { en } from './words/en.ts';
import { fa } from './words/fa.ts';
import { he } from './words/he.ts';

export const LANGUAGES = { en: 'English', fa: 'فارسی', he: 'עברית' };
export type Key = keyof typeof en;
export const isKey = (key: string): key is Key => Object.hasOwn(en, key);

const COOKIE = 'manyhands-language';
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
const isLanguage = (tag?: string | null): tag is Language => Object.hasOwn(LANGUAGES, tag ?? '');

function chooseLanguage({ request, response, url }: Exchange, fallback: Language): Language {
  const asked = url.searchParams.get('lang');
  if (isLanguage(asked))
    response.appendHeader('set-cookie', `${COOKIE}=${asked}; Path=/; Max-Age=31536000; SameSite=Lax`);
  const browsers = request.headers['accept-language']?.match(/\b[a-z]{2}\b/g) ?? [];
  return [asked, cookieOf(request, COOKIE), ...browsers].find(isLanguage) ?? fallback;
}

/** One request for a page: who asks, and how to put things to them. */
export function createVisit(room: Classroom, exchange: Exchange) {
  const { course } = room.setup();
  const language = chooseLanguage(exchange, course.language);
  const translate = createTranslator(language, { en, fa, he });
  const say = (key: Key, params?: Params) => translate({ key, params });
  const list = (items: string[]) => new Intl.ListFormat(language).format(items);

  return {
    room,
    course,
    language,
    url: exchange.url,
    student: visitor(room, exchange.request),
    now: Date.now(),
    say,
    list,
    number: (value: number) => translate(value),
    ...createNaming(course, language),
    /** The two largest units, rounded down, so that it never promises more time than there is. */
    duration(ms: number) {
      const parts = Object.entries(UNITS).map(([unit, size], index, units) => ({
        unit,
        amount: Math.floor((ms % (units[index - 1]?.[1] ?? Infinity)) / size),
      }));
      const first = parts.findIndex(({ amount }) => amount > 0);
      const shown =
        first < 0 ? [{ unit: 'second', amount: Math.floor(ms / 1000) }] : parts.slice(first, first + 2);
      return list(
        shown
          .filter(({ amount }, index) => amount > 0 || index === 0)
          .map(({ unit, amount }) =>
            amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }),
          ),
      );
    },
  };
}

export type Visit = ReturnType<typeof createVisit>;
