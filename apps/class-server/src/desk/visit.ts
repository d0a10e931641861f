import { createTranslator, type Params } from '@manyhands/core';
import { messageOf, type Wording } from '@manyhands/languages';
import { scopeOf } from '@manyhands/package-format';
import type { VNode } from 'preact';
import { createVisit, type Key as GalleryKey } from '../gallery/visit.ts';
import type { Exchange } from '../http.ts';
import { messages as galleryMessages } from '../messages/index.ts';
import type { Desk, Said } from './desk.ts';
import type { Form } from './form.ts';
import { messages } from './messages/index.ts';
import type { Key } from './phrase.ts';

/** One request to the desk. It has all that a visit to the gallery has, and the desk's words too. */
export function createDeskVisit(desk: Desk, exchange: Exchange) {
  const gallery = createVisit(desk.room, exchange);
  const { language, url, room } = gallery;
  const translate = createTranslator(language, messages, galleryMessages);
  const here = new URL(url);
  for (const passing of ['said', 'wait', 'lang', 'key']) here.searchParams.delete(passing);
  const { students } = room.setup();
  const membersOf = (team?: string) =>
    gallery.list(room.membersOf(team).map(({ name }) => `\u2068${name}\u2069`));
  return {
    ...gallery,
    gallery,
    desk,
    exchange,
    students,
    /** The page's own address, to come back to. */
    here: here.pathname + here.search,
    said: desk.said.get(url.searchParams.get('said')) ?? {},
    asked: (name: string) => url.searchParams.get(name) ?? '',
    say: (key: Key | GalleryKey, params?: Params) => translate({ key, params }),
    tell: (wording: Wording) => messageOf(wording, language),
    membersOf,
    authorsOf: (name: string) => membersOf(room.teamOf(scopeOf(name))),
  };
}

export type DeskVisit = ReturnType<typeof createDeskVisit>;

/** Where a form leads, and what is said there. Without `to`, it is the page that the form was on. */
export interface Outcome extends Said {
  to?: string;
}

/** One part of the desk. Its paths follow `/desk`. Pages change nothing, and every change is an action. */
export interface Section {
  pages?: Record<string, (visit: DeskVisit) => VNode | Response | Promise<VNode | Response>>;
  actions?: Record<string, (visit: DeskVisit, form: Form) => Outcome | Promise<Outcome>>;
}

export function deskUrl(path: string, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  return `/desk${path}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}
