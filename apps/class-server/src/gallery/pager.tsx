import type { Visit } from './visit.ts';

export interface Page<T> {
  items: T[];
  /** From 1. */
  at: number;
  count: number;
}

/** The page that an address asks for, or the nearest that there is. Without one, it is that of the item at `usual`. */
export function pageOf<T>(url: URL, items: T[], size: number, usual = 0): Page<T> {
  const count = Math.max(1, Math.ceil(items.length / size));
  const asked = Math.floor(Number(url.searchParams.get('page'))) || Math.floor(usual / size) + 1;
  const at = Math.max(1, Math.min(count, asked));
  return { items: items.slice((at - 1) * size, at * size), at, count };
}

export function Pager({
  visit: { say, url },
  page: { at, count },
  anchor = '',
}: {
  visit: Visit;
  page: Page<unknown>;
  anchor?: string;
}) {
  function link(to: number, rel: 'prev' | 'next') {
    const query = new URLSearchParams(url.search);
    query.set('page', `${to}`);
    return (
      <a class="button" rel={rel} href={`${url.pathname}?${query}${anchor}`}>
        {say(rel === 'prev' ? 'page.previous' : 'page.next')}
      </a>
    );
  }
  return count === 1 ? null : (
    <nav class="row" aria-label={say('page', { at, count })}>
      {at > 1 && link(at - 1, 'prev')}
      <span class="quiet">{say('page', { at, count })}</span>
      {at < count && link(at + 1, 'next')}
    </nav>
  );
}
