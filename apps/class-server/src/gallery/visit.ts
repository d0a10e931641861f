import { createTranslator, type Params } from '@manyhands/core';
import { createNaming, type Language } from '@manyhands/course/folder';
import { findLanguage } from '@manyhands/languages';
import { getCookie, setCookie } from 'hono/cookie';
import type { Classroom } from '../classroom.ts';
import type { Exchange } from '../http.ts';
import type { en } from '../messages/en.ts';
import { messages } from '../messages/index.ts';
import { visitor } from '../routes/session.ts';
import { oldAddressFor } from '../secure/moving.tsx';

export type Key = keyof typeof en;
export const isKey = (key: string): key is Key => Object.hasOwn(messages.en, key);

const COOKIE = 'manyhands-language';
const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

function chooseLanguage(c: Exchange, fallback: Language): Language {
  const asked = findLanguage(c.req.query('lang'));
  if (asked) setCookie(c, COOKIE, asked, { maxAge: 31_536_000, sameSite: 'Lax' });
  const browsers = c.req.header('accept-language')?.match(/\b[a-z]{2}\b/g) ?? [];
  return findLanguage(asked, getCookie(c, COOKIE), ...browsers) ?? fallback;
}

/** One request for a page: who asks, and how to put things to them. */
export function createVisit(room: Classroom, exchange: Exchange) {
  const { course } = room.setup();
  const language = chooseLanguage(exchange, course.language);
  const translate = createTranslator(language, messages);
  const say = (key: Key, params?: Params) => translate({ key, params });
  const list = (items: string[]) => new Intl.ListFormat(language).format(items);

  return {
    room,
    course,
    /** A class with no level for games has a project of the teacher's own. */
    makesGames: course.levels.some(
      ({ kinds }) => kinds.includes('game') || kinds.includes('bot') || kinds.includes('renderer'),
    ),
    language,
    url: new URL(exchange.req.url),
    student: visitor(room, exchange.env.incoming),
    oldAddress: oldAddressFor(exchange.env.incoming),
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
