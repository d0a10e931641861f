import type { Student } from '@manyhands/course/folder';
import type { ComponentChildren } from 'preact';
import { Pager, pageOf } from '../../gallery/pager.tsx';
import { folded } from '../../gallery/search.ts';
import { type DeskVisit, deskUrl } from '../visit.ts';

const ROWS = 50;

export const Table = ({ heads, children }: { heads: string[]; children: ComponentChildren }) => (
  <table>
    {heads.length > 0 && (
      <thead>
        <tr>{heads.map((head) => (head ? <th scope="col">{head}</th> : <td />))}</tr>
      </thead>
    )}
    <tbody>{children}</tbody>
  </table>
);

/** One page of a table, with the links to the others. */
export function Paged<T>(props: {
  visit: DeskVisit;
  heads: string[];
  items: T[];
  none?: string;
  row(item: T): ComponentChildren;
}) {
  const { visit, items } = props;
  if (items.length === 0) return <p class="quiet">{props.none ?? visit.say('none')}</p>;
  const page = pageOf(visit.url, items, ROWS);
  return (
    <div class="panel stack">
      <Table heads={props.heads}>
        {page.items.map((item) => (
          <tr>{props.row(item)}</tr>
        ))}
      </Table>
      <Pager visit={{ ...visit.gallery, url: new URL(visit.here, visit.url) }} page={page} />
    </div>
  );
}

/** Links that choose what a list shows, and a search within it. The first is the usual one. */
export function Filters({
  visit,
  options = [],
}: {
  visit: DeskVisit;
  options?: [show: string, label: string, count: number][];
}) {
  const { asked, say, number, url } = visit;
  const path = url.pathname.slice('/desk'.length);
  return (
    <div class="row apart">
      <div class="row tabs">
        {options.map(([show, label, count], at) => (
          <a
            key={show}
            href={deskUrl(path, { show: at ? show : undefined, q: asked('q') })}
            aria-current={(asked('show') || options[0]?.[0]) === show ? 'true' : undefined}
          >
            {label} <span class="count">{number(count)}</span>
          </a>
        ))}
      </div>
      <form class="search" action={url.pathname}>
        {asked('show') && <input type="hidden" name="show" value={asked('show')} />}
        <input type="search" name="q" dir="auto" value={asked('q')} aria-label={say('search')} />
        <button type="submit">{say('search')}</button>
      </form>
    </div>
  );
}

export const isSought = ({ asked }: DeskVisit, ...texts: (string | undefined)[]) =>
  folded(texts.join(' ')).includes(folded(asked('q').trim()));

export const StudentLink = ({ student: { id, name } }: { student: Pick<Student, 'id' | 'name'> }) => (
  <a href={deskUrl('/student', { id })}>
    <bdi>{name}</bdi>
  </a>
);

export const PackageLink = ({ name }: { name: string }) => (
  <a href={deskUrl('/package', { name })}>
    <code>{name}</code>
  </a>
);

export const Go = (props: { to: string; isMain?: boolean; children: ComponentChildren }) => (
  <a class={props.isMain ? 'button primary' : 'button'} href={props.to}>
    {props.children}
  </a>
);
