import { describeChanges } from '@manyhands/checker';
import { type Announcement, contractsUntil } from '@manyhands/course/folder';
import { Prose } from './markdown.tsx';
import type { Visit } from './visit.ts';

interface NewsProps {
  visit: Visit;
  item: Announcement;
  /** The class's announcements, newest first. */
  all: Announcement[];
  heading?: 'h2' | 'h3';
  /** In place of its date. */
  when?: string;
}

/** An announcement, with what it changes in the contract. */
export function News({ visit, item, all, heading: Heading = 'h3', when }: NewsProps) {
  const { time, title, body } = item;
  const contracts = contractsUntil(all, Infinity);
  const at = all
    .filter(({ change }) => change)
    .toReversed()
    .findIndex((one) => JSON.stringify(one) === JSON.stringify(item));
  const changes = contracts[at] ? describeChanges(contracts[at - 1], contracts[at], visit.language) : [];
  const hasHour = visit.day(time - 1) === visit.day(time);
  return (
    <article class="news">
      <time class="quiet" dateTime={new Date(time).toISOString()}>
        {when ?? (hasHour ? visit.moment(time) : visit.day(time))}
      </time>
      {title && <Heading dir="auto">{title}</Heading>}
      <Prose text={body} below={1} />
      {changes.length > 0 && (
        <ul>
          {changes.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </article>
  );
}
